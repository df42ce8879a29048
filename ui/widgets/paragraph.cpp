#include "ui/widgets/paragraph.h"

#include "ui/widgets/announcement.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace neuronlab {
namespace {

QString htmlOf(const QString& markdown, const QFont& font) {
    const Theme& t = theme();
    QTextDocument document;
    document.setDefaultFont(font);
    // Otherwise each word in another style costs as much as all before it.
    document.setUndoRedoEnabled(false);
    document.setLayoutEnabled(false);
    QTextCursor whole(&document);
    whole.beginEditBlock();
    document.setMarkdown(markdown,
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                             QTextDocument::MarkdownNoHTML);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const bool packed = block == document.begin() || cursor.currentTable() != nullptr;
        format.setTopMargin(packed ? 0 : t.px(block.textList() != nullptr ? 3 : 9));
        format.setBottomMargin(0);
        format.setLineHeight(112, QTextBlockFormat::ProportionalHeight);
        format.setNonBreakableLines(false);
        cursor.setBlockFormat(format);
    }
    // Links do not open, and one long address can be referred to thousands of times.
    QTextCharFormat nowhere;
    nowhere.setAnchorHref({});
    nowhere.setToolTip({});
    whole.select(QTextCursor::Document);
    whole.mergeCharFormat(nowhere);
    whole.endEditBlock();
    // Lists are set in by this much, which does not pass through HTML.
    return document.toHtml().replace(
        "-qt-list-indent: 1;", QString("-qt-list-indent: 0; margin-left: %1px;").arg(t.px(18)));
}

} // namespace

Paragraph::Paragraph(double size, Colour colour, QFont::Weight weight)
    : size_(size), colour_(colour), weight_(weight) {
    setWordWrap(true);
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setMinimumWidth(1); // A very long word must not widen its panel.
    hide();
    followTheme(this, [this] { restyle(); });
}

void Paragraph::setPlain(const QString& text) {
    markdown_.clear();
    setTextFormat(Qt::PlainText);
    setText(text);
    showIf(!text.isEmpty());
}

void Paragraph::tell(const QString& text, Colour colour) {
    if (!isMarkedAsMessage(*this)) {
        markAsMessage(*this);
    }
    setPlain(text);
    announce(*this);
    if (std::exchange(colour_, colour) != colour) {
        restyle();
    }
}

void Paragraph::takeAfter(const Paragraph& other) {
    colour_ = other.colour_;
    setPlain(other.text());
    restyle();
}

void Paragraph::setMarkdown(const QString& markdown) {
    setPlain({});
    static const QRegularExpression sign(" ([=≥≤×]) ");
    markdown_ = markdown.trimmed().replace(sign, "\u00a0\\1\u00a0"); // A line never breaks there.
    restyle();
    showIf(!markdown_.isEmpty());
}

/// Shown before it has a parent, it would open as a window of its own.
void Paragraph::showIf(bool hasText) {
    if (hasText && parent() == nullptr) {
        setAttribute(Qt::WA_WState_ExplicitShowHide, false);
    } else {
        setVisible(hasText);
    }
}

void Paragraph::restyle() {
    const QFont type = theme().font(size_ * theme().zoom, weight_);
    setStyleSheet("QLabel { color: " + (theme().*colour_).name() + "; }");
    setFont(type);
    if (!markdown_.isEmpty()) {
        setTextFormat(Qt::RichText);
        setText(htmlOf(markdown_, type));
    }
}

} // namespace neuronlab
