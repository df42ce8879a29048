// The field in which a lesson's text is typed, with numbered lines and its faults marked on them.
#pragma once

#include "core/io/authoring/lesson_text.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace neuronlab {

class TextPane : public QPlainTextEdit {
    Q_OBJECT

public:
    TextPane();

    /// Just as it was typed: Qt's own toPlainText() turns unbreakable spaces into others.
    QString text() const;

    /// As one step that can be undone. The cursor stays with the text round it.
    void changeTo(const QString& text);

    /// Likewise, but the cursor goes to the line that the edit gives. Nothing happens if the text
    /// has no such page.
    void editPage(std::size_t page, const std::function<qsizetype(LessonText&)>& edit);

    /// The one that the cursor is in.
    std::size_t page() const { return LessonText(text()).pageAt(line()); }

    /// Of the cursor, from 1.
    qsizetype line() const { return textCursor().blockNumber() + 1; }
    void goTo(qsizetype line);

    /// Selects the words of the cursor's title, goal or hint, so that typing replaces them.
    void selectPlaceholder();

    /// The marks move with their lines until they are set again.
    void setFaults(const std::vector<LineFault>& faults);

    /// Where those are now.
    std::vector<LineFault> faults() const;

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    using LineVisitor = std::function<void(const QTextBlock& line, const QRectF& place)>;

    void forEachLineInSight(const LineVisitor& visit) const;
    QString faultsOn(const QTextBlock& line) const;
    void keepCursorInSight();
    void fitMargin();
    void paintMargin();

    QWidget* margin_;
    QTimer settling_; ///< Runs while the size may be one that the layout only passes through.
    std::vector<std::pair<QTextCursor, std::string>> faults_;
};

} // namespace neuronlab
