#include "ui/authoring/fault_list.h"

#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/paragraph.h"

#include <QBoxLayout>
#include <QShortcut>

namespace neuronlab {

FaultList::FaultList()
    : verdict_(new Label({}, Type::Strong)),
      next_(
          new Button({}, tr("Puts the cursor on the next fault. (F8)"), Button::Appearance::Small)),
      fault_(new Paragraph(13, &Theme::wrong)) {
    verdict_->setObjectName("verdict");
    fault_->setObjectName("fault");
    fault_->setBoxed();
    auto* row = new QHBoxLayout;
    row->addWidget(verdict_, 1);
    row->addWidget(next_);
    auto* column = new QVBoxLayout(this);
    column->addWidget(fault_);
    column->addLayout(row);
    followTheme(this, [this, column, row] {
        const Theme& t = theme();
        column->setContentsMargins(t.px(4), t.px(4), t.px(4), 0);
        column->setSpacing(t.px(2));
        verdict_->setMinimumHeight(t.px(24));
        row->setContentsMargins(t.px(4), 0, 0, 0);
    });
    const auto ask = [this] { emit lineAsked(nextLine_); };
    connect(next_, &Button::clicked, this, ask);
    // A button's own key acts only after a pause, in which the typing goes on at the old place.
    connect(new QShortcut(Qt::Key_F8, next_), &QShortcut::activated, this, ask);
}

void FaultList::display(const std::vector<LineFault>& faults, qsizetype cursor, bool isDone) {
    next_->setVisible(!faults.empty());
    verdict_->setColour(!faults.empty() ? &Theme::wrong : isDone ? &Theme::success : &Theme::quiet);
    verdict_->setText(!faults.empty() ? qt(trn("%n fault", "%n faults", std::ssize(faults)))
                      : isDone        ? tr("✓ Every page passes the check.")
                                      : tr("Checking…"));
    if (faults.empty()) {
        fault_->setPlain({});
        // A resize may come before the layout's own turn, and would squeeze the text above.
        layout()->activate();
        return;
    }
    const auto firstFrom = [&](qsizetype line) -> const LineFault& {
        const auto found = std::ranges::lower_bound(faults, line, {}, &LineFault::line);
        return found == faults.end() ? faults.front() : *found;
    };
    nextLine_ = firstFrom(cursor + 1).line;
    next_->setText(tr("Go to line %1").arg(nextLine_));

    // A fault may quote a line of any length.
    constexpr qsizetype longest = 600;
    const LineFault& shown = firstFrom(cursor);
    QString words = tr("Line %1: %2").arg(shown.line).arg(qt(shown.why));
    words = words.size() > longest ? words.first(longest) + "…" : words;
    if (words != fault_->text()) {
        fault_->tell(words, &Theme::wrong);
    }
}

} // namespace neuronlab
