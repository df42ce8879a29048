#include "ui/authoring/take_panel.h"

#include "ui/authoring/live_page.h"
#include "ui/lessons/tutor.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/paragraph.h"

#include <QBoxLayout>

namespace neuronlab {

TakePanel::TakePanel(Session& session, Tutor& tutor, LivePage& live)
    : session_(session), tutor_(tutor), live_(live),
      heading_(new Label({}, Type::Title, &Theme::accent)),
      advice_(new Paragraph(13, &Theme::quiet)), moves_(new Paragraph(13)),
      notice_(new Paragraph(13, &Theme::success, QFont::DemiBold)),
      keep_(new Button(tr("Keep it"),
                       tr("Writes it into the page's text. Undo takes it out again."),
                       Button::Appearance::Filled)),
      takeOwn_(new Button(tr("Take my experiment instead"),
                          tr("Takes the data and the settings from the Experiment tab."),
                          Button::Appearance::Link)) {
    moves_->setObjectName("moves");
    notice_->setObjectName("recorded");
    notice_->setBoxed();
    auto* cancel = new Button(tr("Cancel"), tr("Leaves the text as it was."));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(keep_);
    buttons->addWidget(cancel);
    buttons->addStretch(1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(heading_);
    column->addWidget(advice_);
    column->addLayout(buttons);
    for (QWidget* part : std::initializer_list<QWidget*>{takeOwn_, notice_, moves_}) {
        column->addWidget(part);
    }
    column->addStretch(1);
    followTheme(this, [column] {
        const int margin = theme().px(8);
        column->setContentsMargins(margin, margin / 2, margin / 2, margin);
        column->setSpacing(theme().px(10));
    });
    connect(cancel, &Button::clicked, this, &TakePanel::end);
    connect(keep_, &Button::clicked, this, &TakePanel::take);
    connect(takeOwn_, &Button::clicked, this, [this] {
        const SessionSnapshot own = session_.ownWork();
        end();
        emit kept({Scene{.experiment = own.experiment, .step = own.step}});
    });
    connect(&tutor, &Tutor::turned, this, &TakePanel::followTutor);
    connect(&session, &Session::presented, this, [this] {
        if (isOn()) {
            seen_ = session_.scene();
        }
    });
}

void TakePanel::beginSetup() {
    Page page{
        .title = tutor_.page().title, .scene = session_.scene(), .controls = Controls::ofTheLab()};
    page.controls.remove(Control::Others);
    page.scene.viewKinds = tutor_.page().scene.viewKinds;
    page.scene.look = tutor_.page().scene.look;
    page.scene.hidesTargets = false;
    if (page.scene.viewKinds.empty()) {
        page.scene.viewKinds = usualViews(page.scene.race.has_value());
    }
    heading_->setText(tr("Setting up"));
    advice_->setPlain(tr("Every control is free. Change the weights and settings, or train, until "
                         "the page stands as a student should find it."));
    begin(std::move(page), false);
}

void TakePanel::beginRecording() {
    Page page = *live_.page();
    std::erase_if(page.goals, [](const PageGoal& goal) {
        return !std::holds_alternative<Conditions>(goal.test);
    });
    page.passMark.reset();
    heading_->setText(tr("● Recording"));
    advice_->setPlain(tr("Solve the page as a student would. Undo takes a move back, and Reset "
                         "begins again."));
    begin(std::move(page), true);
}

void TakePanel::begin(Page page, bool records) {
    page_ = std::make_shared<const Page>(std::move(page));
    seen_ = page_->scene;
    recorded_.clear();
    live_.standIn(page_);
    takeOwn_->setVisible(!records);
    keep_->setEnabled(true);
    moves_->setPlain({});
    notice_->setPlain({});
    if (records) {
        startRecorder();
    }
    window()->setFocus(); // The run's keys work, and Enter cancels nothing.
    emit toggled();
}

void TakePanel::startRecorder() {
    recorder_ = std::make_unique<SolutionRecorder>(session_, tutor_);
    connect(recorder_.get(), &SolutionRecorder::changed, this, &TakePanel::showMoves);
    showMoves();
}

void TakePanel::end() {
    recorder_.reset();
    if (std::exchange(page_, nullptr) != nullptr) {
        emit toggled();
    }
}

void TakePanel::followTutor() {
    if (!isOn() || live_.isTurning()) {
        return;
    }
    if (!tutor_.isPreviewing() || tutor_.sharedPage() != page_) {
        const std::optional<Take> left = work();
        end();
        if (left) {
            emit interrupted(*left);
        }
    } else if (recorder_) {
        startRecorder();
    }
}

std::optional<Take> TakePanel::work() const {
    if (!isOn()) {
        return std::nullopt;
    }
    if (recorder_) {
        return recorded_.empty() ? std::nullopt : std::optional(Take{.moves = recorded_});
    }
    const Scene& start = page_->scene;
    const bool isUntouched = seen_.experiment == start.experiment && seen_.step == start.step &&
                             seen_.race == start.race;
    return isUntouched ? std::nullopt : std::optional(Take{seen_});
}

void TakePanel::showMoves() {
    constexpr std::size_t mostShown = 10;
    constexpr qsizetype longest = 50;
    const std::vector<std::string>& moves = recorded_ = recorder_->recording().moves();
    QStringList lines;
    for (std::size_t i = moves.size() - std::min(moves.size(), mostShown); i < moves.size(); ++i) {
        const QString move = qt(moves[i]);
        lines << QString::number(i + 1) + ".  " +
                     (move.size() > longest ? move.first(longest) + "…" : move);
    }
    moves_->setPlain(lines.join('\n'));
    keep_->setEnabled(!moves.empty());

    const bool hasGap = recorder_->recording().hasGap();
    const bool isSolved = !page_->goals.empty() && tutor_.attempt().isDone();
    const QString notice = hasGap ? tr("You did something that a solution has no move for, such as "
                                       "moving a row. Undo it.")
                           : isSolved ? tr("Every goal is met.")
                                      : "";
    if (notice != notice_->text()) {
        notice_->tell(notice, hasGap ? &Theme::wrong : &Theme::success);
    }
}

void TakePanel::take() {
    NumberField::finishTyping();
    session_.setPlaying(false);
    if (!recorder_) {
        const Scene scene = session_.scene();
        end();
        emit kept({scene});
        return;
    }
    recorder_->catchUp();
    const std::vector<std::string> moves = recorder_->recording().moves();
    end();
    emit kept({.moves = moves});
}

} // namespace neuronlab
