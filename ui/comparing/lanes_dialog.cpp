#include "ui/comparing/lanes_dialog.h"

#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/training/training_blocker.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/typed_text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

#include <algorithm>

namespace neuronlab {

namespace {

bool canRace(const Setup& setup, const Changes& lane) {
    try {
        requireEffect({lane}, setup);
        const State start = outlineOf(laneOf(setup, lane).setup);
        return !trainingBlockerOf(start, *start.examples);
    } catch (const Refusal&) {
        return false;
    }
}

QString cellName(std::size_t lane, const std::string& setting) {
    return QString("%1 %2").arg(lane).arg(qt(setting));
}

} // namespace

LanesDialog::LanesDialog(const RaceFrame& race, QWidget* parent)
    : Dialog(tr("Edit the lanes"), parent), setup_(race.course->setup),
      settings_(settingValuesOf(race.course->start, setup_.seed)), place_(new QVBoxLayout),
      add_(new Button(tr("Add a lane"), tr("Adds a copy of the last lane."),
                      Button::Appearance::Offer)),
      others_(new ChoiceBox) {
    for (const Lane& lane : race.lanes) {
        lanes_.push_back(lane.changes);
    }
    for (const SettingValue& setting : settings_) {
        if (std::ranges::any_of(lanes_, [&](const Changes& lane) {
                return valueIn(lane, setting.change.name) != nullptr;
            })) {
            columns_.push_back(setting.change.name);
        }
    }

    addText(tr("Each lane is your experiment with these settings changed. An empty cell changes "
               "nothing."));
    content()->addLayout(place_);
    auto* row = new QHBoxLayout;
    row->addWidget(add_);
    row->addWidget(others_);
    row->addStretch(1);
    content()->addLayout(row);
    fault_ = addText();
    fault_->setStyleSheet("color: " + theme().wrong.name());
    fault_->hide();
    content()->addStretch(1);
    addCancel();
    addAccept(tr("Race"), tr("Races these lanes."));

    setNameAndTip(others_, tr("Vary another setting"), tr("Adds a column for it."));
    connect(others_, &QComboBox::activated, this, [this](int index) {
        if (index > 0) {
            columns_.push_back(others_->currentData().toString().toStdString());
            build();
        }
    });
    connect(add_, &Button::clicked, this, [this] {
        lanes_.push_back(lanes_.back());
        build();
    });
    build();
}

void LanesDialog::set(std::size_t lane, const std::string& name, const std::string& value) {
    delete mark_;
    lanes_[lane] = withChange(lanes_[lane], {name, value});
    std::erase_if(lanes_[lane], [](const Change& change) { return change.value.empty(); });
}

QWidget* LanesDialog::cellFor(std::size_t lane, const SettingValue& setting) {
    const std::string& name = setting.change.name;
    const std::string* value = valueIn(lanes_[lane], name);
    const QString text = value != nullptr ? qt(*value) : QString();
    if (setting.choices.empty()) {
        // People write 0,5 for a half, and "8, 8" or "8 8" for two layers.
        const bool isList = name == "hidden" || name == "derived";
        auto* field = new QLineEdit(qt(withDecimalMark(text.toStdString())));
        field->setFixedWidth(theme().px(110));
        connect(
            field, &QLineEdit::textChanged, this, [this, lane, name, isList](const QString& typed) {
                static const QRegularExpression gaps(R"([\s,;、]+)");
                QString plain = asPlainlyTyped(typed);
                const bool isDecimal = !isList && (hasDecimalComma() || plain.startsWith("0,"));
                set(lane, name,
                    (isDecimal ? plain.replace(',', '.') : plain.replace(gaps, ",")).toStdString());
            });
        return field;
    }
    auto* list = new ChoiceBox;
    list->addItem({}, QString());
    for (const auto& [word, label] : setting.choices) {
        list->addItem(qt(label), qt(word));
    }
    list->setCurrentIndex(std::max(0, list->findData(text.toLower())));
    list->setMinimumWidth(list->sizeHint().width());
    connect(list, &QComboBox::activated, this, [this, lane, name, list] {
        set(lane, name, list->currentData().toString().toStdString());
    });
    return list;
}

void LanesDialog::build() {
    if (table_ != nullptr) {
        table_->hide();
        table_->deleteLater(); // One of its own buttons may have asked for this.
    }
    table_ = new QWidget(this);
    auto* grid = new QGridLayout(table_);
    grid->setContentsMargins({});
    grid->setSpacing(theme().px(6));
    const auto last = static_cast<int>(columns_.size()) + 1;
    grid->setColumnStretch(last + 1, 1);
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
        const auto line = static_cast<int>(lane) + 1;
        grid->addWidget(new Label(tr("Lane %1").arg(line), Type::Body, &Theme::ink), line, 0);
        for (int column = 1; column < last; ++column) {
            const SettingValue& setting =
                *std::ranges::find(settings_, columns_[column - 1],
                                   [](const SettingValue& one) { return one.change.name; });
            if (lane == 0) {
                grid->addWidget(new Label(qt(setting.title)), 0, column);
            }
            QWidget* cell = cellFor(lane, setting);
            setNameAndTip(cell, tr("%1 of lane %2").arg(qt(setting.title)).arg(line),
                          tr("The experiment has: %1").arg(qt(setting.brief)));
            cell->setObjectName(cellName(lane, setting.change.name));
            grid->addWidget(cell, line, column);
        }
        auto* remove = new Button(tr("Remove"), tr("Takes this lane out of the race."),
                                  Button::Appearance::Small);
        remove->setAccessibleName(tr("Remove lane %1").arg(line));
        remove->setEnabled(lanes_.size() > 1);
        connect(remove, &Button::clicked, this, [this, lane] {
            lanes_.erase(lanes_.begin() + static_cast<std::ptrdiff_t>(lane));
            build();
            add_->setFocus();
        });
        grid->addWidget(remove, line, last);
    }
    place_->addWidget(table_);
    table_->show();
    add_->setEnabled(lanes_.size() < mostLanes);
    listOtherSettings();
}

void LanesDialog::listOtherSettings() {
    others_->clear();
    others_->addItem(tr("Vary another setting"));
    for (const SettingValue& setting : settings_) {
        if (canDiffer(setting.change.name) &&
            std::ranges::count(columns_, setting.change.name) == 0) {
            others_->addItem(qt(setting.title), qt(setting.change.name));
        }
    }
    others_->setMinimumWidth(theme().px(190));
}

void LanesDialog::accept() {
    try {
        requireRaceable({.lanes = lanes_}, setup_);
        requireEffect(lanes_, setup_);
        for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
            const State start = outlineOf(laneOf(setup_, lanes_[lane]).setup);
            if (const auto blocker = trainingBlockerOf(start, *start.examples)) {
                throw Refusal(Fault::Option, tr("Lane %1 cannot be trained. %2")
                                                 .arg(lane + 1)
                                                 .arg(qt(blocker->why))
                                                 .toStdString());
            }
        }
        Dialog::accept();
    } catch (const Refusal& refusal) {
        fault_->setText(refusal.what());
        fault_->show();
        markFault();
    }
}

/// In the first lane that is refused, it is the change after the most that can be made.
void LanesDialog::markFault() {
    delete mark_;
    const auto refused = std::ranges::find_if_not(
        lanes_, [this](const Changes& lane) { return canRace(setup_, lane); });
    if (refused == lanes_.end()) {
        return;
    }
    for (Changes rest = *refused; !rest.empty();) {
        const std::string name = rest.back().name;
        rest.pop_back();
        if (auto* cell = table_->findChild<QWidget*>(cellName(refused - lanes_.begin(), name));
            cell != nullptr && canRace(setup_, rest)) {
            mark_ = new QFrame(cell);
            mark_->setAttribute(Qt::WA_TransparentForMouseEvents);
            mark_->setStyleSheet(
                QString("background: transparent; border: 2px solid %1; border-radius: %2px")
                    .arg(theme().wrong.name())
                    .arg(theme().px(6)));
            QLayout* over = cell->layout() != nullptr ? cell->layout() : new QHBoxLayout(cell);
            over->setContentsMargins({});
            over->addWidget(mark_);
            cell->setFocus(Qt::TabFocusReason); // Which selects its text.
            return;
        }
    }
}

} // namespace neuronlab
