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

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QBoxLayout* content_;
    QBoxLayout* buttons_;
    Button* accept_ = nullptr;
};

} // namespace neuronlab
