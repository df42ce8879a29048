// A dialog in the app's look: a heading, a column of content and a row of buttons.
#pragma once

#include <QDialog>

class QBoxLayout;
class QLabel;

namespace neuronlab {

class Button;

class Dialog : public QDialog {
    Q_OBJECT

public:
    Dialog(const QString& heading, QWidget* parent);

    /// Opens a message, and returns at once.
    static void tell(QWidget* parent, const QString& heading, const QString& text);

    QBoxLayout* content() const { return content_; }

    /// Wrapped, and never read as markup.
    QLabel* addText(const QString& text = {});

    /// Closes the dialog without accepting it.
    Button* addOther(const QString& text, const QString& idea);
    Button* addCancel();

    /// Enter presses it, wherever the focus is.
    Button* addAccept(const QString& text, const QString& idea);

    /// Content that the screen has no room for scrolls, and the buttons stay in sight.
    void setVisible(bool visible) override;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QSize wantedSize() const;
    void fitScreen();

    QBoxLayout* content_;
    QBoxLayout* buttons_;
    Button* accept_ = nullptr;
    bool scrolls_ = false;
};

/// What Dialog::tell() opens.
class MessageDialog : public Dialog {
    Q_OBJECT

public:
    MessageDialog(const QString& heading, const QString& text, QWidget* parent);

    QString text() const { return accessibleDescription(); }
};

} // namespace neuronlab
