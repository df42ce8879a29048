#include "ui/assignments/class_view.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/io/assignments/mark_reports.h"
#include "ui/assignments/report_box.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/job.h"
#include "ui/platform/files.h"
#include "ui/style/text.h"
#include "ui/widgets/choice_box.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>

namespace neuronlab {
namespace {

using MarksPtr = std::shared_ptr<const ClassMarks>;
using enum ReportLine::Kind;

std::vector<ReportLine> linesOf(const ClassMarks& marks) {
    std::vector<ReportLine> lines;
    for (const GoalResult& goal : resultsOf(marks)) {
        if (lines.empty()) {
            lines.push_back({Heading, qt(tr("The share of each goal's points, hardest first"))});
        }
        lines.push_back({Plain, qt(goal.name), goal.share});
        for (const GoalResult::Slip& slip : goal.slips) {
            lines.push_back(
                {Detail, qt(trn("%n student: %1", "%n students: %1", slip.students, slip.remark))});
        }
    }
    for (const Listing& listing : troublesIn(marks)) {
        lines.push_back({Heading, qt(listing.heading)});
        for (const std::string& line : listing.lines) {
            lines.push_back({Plain, qt(line)});
        }
    }
    return lines;
}

class ClassView : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(ClassView)

public:
    ClassView(const MarksPtr& marks, QWidget* window)
        : Dialog(qt(marks->title), window), marks_(marks) {
        setAttribute(Qt::WA_DeleteOnClose);
        QStringList troubles;
        std::ranges::transform(troublesIn(*marks), std::back_inserter(troubles),
                               [](const Listing& listing) { return qt(listing.heading); });
        addText(qt(summaryOf(*marks)) + (troubles.isEmpty() ? "" : "\n" + troubles.join("  ·  ")));
        auto* whose = new ChoiceBox;
        setNameAndTip(whose, tr("Whose results"),
                      tr("The whole class, or one student's feedback."));
        whose->addItem(tr("The whole class"), -1);
        for (std::size_t i = 0; i < marks->students.size(); ++i) {
            if (const StudentMarks& each = marks->students[i]; !each.file.empty()) {
                whose->addItem(qt(each.student.name + " · " + each.student.id + " · " +
                                  numberText(each.marks.points(), 3) + " / " +
                                  numberText(each.marks.most())),
                               static_cast<int>(i));
            }
        }
        auto* box = new ReportBox(tr("Results"));
        const auto show = [=] {
            if (const int place = whose->currentData().toInt(); place < 0) {
                box->showLines(linesOf(*marks));
            } else {
                box->showLines(std::array{
                    ReportLine{Plain, qt(feedbackFor(marks->students.at(place), marks->title))}});
            }
        };
        connect(whose, &QComboBox::currentIndexChanged, box, show);
        show();
        content()->addWidget(whose);
        content()->addWidget(box, 1);
        saved_ = addText();
        saved_->hide();
        addOther(tr("Close"), tr("You can mark the folder again at any time."));
        addAccept(
            tr("Save the marks…"),
            tr("A table for the gradebook, and beside it each student's feedback and this view."));
    }

    /// It stays open, so that nothing is lost if the saving fails.
    void accept() override {
        files().askToSave(this, tr("Save the marks"), tr("%1 marks").arg(qt(marks_->title)),
                          {tr("CSV (*.csv)")}, [this](const QString& path) { save(path); });
    }

private:
    void save(const QString& path) {
        Job::start(this, tr("Saving the marks"), tr("Cannot save the marks"), Job::Cancel::Never,
                   [this, path, marks = marks_](const ReadWatch&) {
                       QStringList places = writeMarks(*marks, path);
                       for (QString& place : places) {
                           place = files().deliver(place).place;
                       }
                       return [this, places] {
                           saved_->setText(
                               tr("The marks are in %1, and each student's feedback in %2.")
                                   .arg(places[0], places[2]));
                           saved_->show();
                       };
                   });
    }

    MarksPtr marks_;
    QLabel* saved_;
};

} // namespace

void showClassView(const MarksPtr& marks, QWidget* window) {
    (new ClassView(marks, window))->open();
}

} // namespace neuronlab
