#include "ui/authoring/text_pane.h"

#include "ui/authoring/lesson_highlighter.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace neuronlab {

TextPane::TextPane() : margin_(new QWidget(this)) {
    setAccessibleName(tr("The lesson's text"));
    setAccessibleDescription(tr("The page beside it follows the cursor and the typing."));
    setToolTip(tip(accessibleDescription()));
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    setCenterOnScroll(true);
    settling_.setSingleShot(true);
    connect(&settling_, &QTimer::timeout, this, &TextPane::keepCursorInSight);
    new LessonHighlighter(document());
    margin_->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, margin_, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, margin_, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &TextPane::fitMargin);
    followTheme(this, [this] {
        setFont(theme().font(std::max(13 * theme().zoom, 12.0)));
        fitMargin();
    });
}

QString TextPane::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void TextPane::changeTo(const QString& text) {
    const QString old = this->text();
    const qsizetype shorter = std::min(old.size(), text.size());
    qsizetype start = 0;
    while (start < shorter && old[start] == text[start]) {
        ++start;
    }
    qsizetype end = 0;
    while (start + end < shorter && old[old.size() - 1 - end] == text[text.size() - 1 - end]) {
        ++end;
    }
    if (old == text) {
        return;
    }
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(start));
    cursor.setPosition(static_cast<int>(old.size() - end), QTextCursor::KeepAnchor);
    cursor.beginEditBlock();
    cursor.insertText(text.sliced(start, text.size() - start - end));
    cursor.endEditBlock();
}

void TextPane::editPage(std::size_t page, const std::function<qsizetype(LessonText&)>& edit) {
    if (LessonText lesson(text()); page < lesson.pages().size()) {
        const qsizetype first = edit(lesson);
        changeTo(lesson.text());
        goTo(first);
        if (isVisible()) { // Keys must not reach a text that is out of sight.
            setFocus();
        }
    }
}

void TextPane::goTo(qsizetype line) {
    QTextCursor cursor(document()->findBlockByNumber(
        static_cast<int>(std::clamp<qsizetype>(line, 1, blockCount())) - 1));
    cursor.movePosition(QTextCursor::EndOfBlock);
    setTextCursor(cursor);
    if (cursorRect().center().y() > viewport()->height() * 2 / 3) {
        centerCursor();
    }
}

void TextPane::selectPlaceholder() {
    QTextCursor cursor = textCursor();
    const QTextBlock line = cursor.block();
    for (const QLatin1String mark :
         {QLatin1String("## "), QLatin1String("goal: "), QLatin1String("hint: ")}) {
        if (line.text().startsWith(mark)) {
            cursor.setPosition(line.position() + static_cast<int>(mark.size()));
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            setTextCursor(cursor);
        }
    }
}

void TextPane::setFaults(const std::vector<LineFault>& faults) {
    faults_.clear();
    for (const auto& [line, why] : faults) {
        const int number = static_cast<int>(std::clamp<qsizetype>(line, 1, blockCount())) - 1;
        faults_.emplace_back(QTextCursor(document()->findBlockByNumber(number)), why);
    }
    viewport()->update();
    margin_->update();
}

std::vector<LineFault> TextPane::faults() const {
    std::vector<LineFault> faults(faults_.size());
    std::ranges::transform(faults_, faults.begin(), [](const auto& fault) {
        return LineFault{fault.first.blockNumber() + 1, fault.second};
    });
    return faults;
}

QString TextPane::faultsOn(const QTextBlock& line) const {
    QStringList all;
    for (const auto& [place, why] : faults_) {
        if (place.block() == line) {
            all << qt(why);
        }
    }
    return sentences(all);
}

bool TextPane::event(QEvent* event) {
    // The window would take these for the run, or for the experiment's undo.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isHeld = key->modifiers().testFlag(Qt::ControlModifier);
        if (isHeld ? key->key() == Qt::Key_Y || key->key() == Qt::Key_Z
                   : key->key() == Qt::Key_PageUp || key->key() == Qt::Key_PageDown) {
            event->accept();
            return true;
        }
    }
    return QPlainTextEdit::event(event);
}

bool TextPane::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QPlainTextEdit::viewportEvent(event);
    }
    const auto* asked = static_cast<QHelpEvent*>(event);
    const QString why = faultsOn(cursorForPosition(asked->pos()).block());
    QToolTip::showText(asked->globalPos(), why.isEmpty() ? why : tip(why), viewport());
    return true;
}

bool TextPane::eventFilter(QObject* watched, QEvent* event) {
    if (watched == margin_ && event->type() == QEvent::Paint) {
        paintMargin();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void TextPane::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::InsertLineSeparator)) {
        insertPlainText("\n"); // Qt's own break looks like the end of a line, and is none.
    } else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Y)) {
        redo();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void TextPane::forEachLineInSight(const LineVisitor& visit) const {
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        QRectF place = blockBoundingGeometry(line).translated(contentOffset());
        if (place.top() > viewport()->height()) {
            return;
        }
        place.setLeft(0);
        place.setWidth(viewport()->width());
        visit(line, place);
    }
}

void TextPane::paintEvent(QPaintEvent* event) {
    {
        const Theme& t = theme();
        QPainter painter(viewport());
        forEachLineInSight([&](const QTextBlock& line, const QRectF& place) {
            if (!faultsOn(line).isEmpty()) {
                painter.fillRect(place, t.wash(t.wrong, 0.16));
            } else if (isFenced(line)) {
                painter.fillRect(place, t.window);
            }
        });
    }
    QPlainTextEdit::paintEvent(event);
}

void TextPane::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitMargin();
    // A fault's message takes room from below, where the typing often is.
    if (const QRect cursor = cursorRect();
        cursor.bottom() > event->size().height() && cursor.top() < event->oldSize().height()) {
        settling_.start(0);
    }
}

void TextPane::keepCursorInSight() {
    if (cursorRect().bottom() > viewport()->height()) {
        ensureCursorVisible();
    }
}

void TextPane::fitMargin() {
    const int width =
        theme().px(8) +
        QFontMetrics(theme().font(11 * theme().zoom))
            .horizontalAdvance(QString(QString::number(std::max(blockCount(), 10)).size(), '8'));
    if (viewportMargins().left() != width) {
        setViewportMargins(width, 0, 0, 0);
    }
    margin_->setGeometry(0, 0, width, height());
}

void TextPane::paintMargin() {
    const Theme& t = theme();
    QPainter painter(margin_);
    painter.fillRect(margin_->rect(), t.card);
    forEachLineInSight([&](const QTextBlock& line, const QRectF& place) {
        const bool hasFault = !faultsOn(line).isEmpty();
        const QRectF first(0, place.top(), margin_->width(), line.layout()->lineAt(0).height());
        if (hasFault) {
            painter.fillRect(first, t.wrong);
        }
        drawText(painter, {first.right() - t.px(4), first.center().y()}, Qt::AlignRight,
                 QString::number(line.blockNumber() + 1),
                 {t.font(11 * t.zoom), hasFault                       ? t.card
                                       : line == textCursor().block() ? t.ink
                                                                      : t.faint});
    });
}

} // namespace neuronlab
