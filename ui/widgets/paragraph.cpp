#include "ui/widgets/paragraph.h"

#include "ui/style/glossary.h"
#include "ui/widgets/announcement.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace neuronlab {
namespace {

struct TermLink {
    int from = 0;
    int length = 0;
    QString term;
};

std::vector<TermLink> termsIn(const QTextDocument& document) {
    constexpr int mostSought = 40;
    std::vector<TermLink> links;
    int sought = 0;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd() && sought < mostSought; ++part) {
            const QTextFragment fragment = part.fragment();
            const QTextCharFormat format = fragment.charFormat();
            const bool isNamed = format.anchorHref().startsWith('#');
            if (!isNamed && format.fontWeight() < QFont::Bold) {
                continue;
            }
            ++sought;
            if (QString term = termFor(isNamed ? format.anchorHref().mid(1) : fragment.text());
                !term.isEmpty()) {
                links.push_back({fragment.position(), fragment.length(), std::move(term)});
            }
        }
    }
    return links;
}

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
    const std::vector<TermLink> terms = termsIn(document);

    // Other links do not open, and one long address can be referred to thousands of times.
    QTextCharFormat nowhere;
    nowhere.setAnchorHref({});
    nowhere.setToolTip({});
    whole.select(QTextCursor::Document);
    whole.mergeCharFormat(nowhere);
    for (const auto& [from, length, term] : terms) {
        QTextCharFormat link;
        link.setAnchor(true);
        link.setAnchorHref(term);
        link.setForeground(t.accent);
        whole.setPosition(from);
        whole.setPosition(from + length, QTextCursor::KeepAnchor);
        whole.mergeCharFormat(link);
    }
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
    setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    setContextMenuPolicy(Qt::NoContextMenu);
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

void Paragraph::setBoxed() {
    isBoxed_ = true;
    restyle();
}

void Paragraph::takeAfter(const Paragraph& other) {
    colour_ = other.colour_;
    setPlain(other.text());
    restyle();
}

void Paragraph::setMarkdown(const QString& markdown) {
    setPlain({});
    static const QRegularExpression sign(" ([=≥≤×+]) ");
    static const QRegularExpression pair(R"((\([−\d.]+,) (?=[−\d]))");
    markdown_ = markdown.trimmed()
                    .replace(sign, "\u00a0\\1\u00a0")
                    .replace(pair, "\\1\u00a0"); // A line never breaks there.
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
    const QColor colour = theme().*colour_;
    const QString box = QString("background: %1; border-radius: %2px; padding: %2px;")
                            .arg(theme().wash(colour, 0.1).name())
                            .arg(theme().px(8));
    setStyleSheet("QLabel { color: " + colour.name() + "; " + (isBoxed_ ? box : "") + "}");
    setFont(type);
    if (!markdown_.isEmpty()) {
        setTextFormat(Qt::RichText);
        setText(htmlOf(markdown_, type));
    }
}

} // namespace neuronlab
