#include "ui/assignments/path_row.h"

#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QPointer>

namespace neuronlab {

PathRow::PathRow(const QString& title, const QString& none)
    : none_(none), shown_(new Label(none, Type::Body)), row_(new QHBoxLayout) {
    setAccessibleName(title);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new Label(title));
    column->addLayout(row_);
    row_->setSpacing(theme().px(6));
    row_->addWidget(shown_, 1);
}

void PathRow::addChooser(const QString& text, const QString& idea,
                         const std::function<void(const PathTaker&)>& ask) {
    auto* button = new Button(text, idea, Button::Appearance::Offer);
    row_->addWidget(button);
    connect(button, &Button::clicked, this, [ask, row = QPointer(this)] {
        ask([row](const QString& path) {
            if (row != nullptr) {
                row->setPath(path);
                emit row->chosen();
            }
        });
    });
}

void PathRow::addFileChooser(const QString& text, const QString& idea, const QStringList& filters) {
    addChooser(text, idea, [this, filters](const PathTaker& take) {
        files().askToOpen(window(), accessibleName(), filters, take);
    });
}

void PathRow::setPath(const QString& path) {
    path_ = path;
    shown_->setText(path.isEmpty() ? none_ : QFileInfo(QDir::cleanPath(path)).fileName());
    shown_->setToolTip(
        path.isEmpty() ? QString() : tip(QDir::toNativeSeparators(path))); // The name may be cut.
    shown_->setColour(path.isEmpty() ? &Theme::quiet : &Theme::ink);
}

PathRow* PathRow::forClassList() {
    auto* row = new PathRow(tr("Class list"), tr("It tells who is missing."));
    row->addFileChooser(tr("Choose a list…"),
                        tr("A table of names and ids, as Moodle or Canvas exports it."),
                        {tr("Tables (*.csv *.tsv *.txt *.xlsx)"), tr("All files (*)")});
    row->addChooser(tr("None"), tr("Does without a list."),
                    [](const PathTaker& take) { take({}); });
    return row;
}

} // namespace neuronlab
