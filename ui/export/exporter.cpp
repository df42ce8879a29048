#include "ui/export/exporter.h"

#include "core/io/exports/exports.h"
#include "core/io/exports/torch_script.h"
#include "core/io/files/file_set.h"
#include "core/training/timeline.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/job.h"
#include "ui/documents/document.h"
#include "ui/export/animation_dialog.h"
#include "ui/export/figure_bytes.h"
#include "ui/export/live_figure.h"
#include "ui/export/new_folder.h"
#include "ui/export/worksheet_dialog.h"
#include "ui/platform/files.h"
#include "ui/style/text.h"
#include "ui/views/view.h"
#include "ui/widgets/toast.h"

#include <QFileInfo>
#include <QMenu>
#include <QPointer>

namespace neuronlab {
namespace {

std::vector<View*> viewsIn(const QWidget& window) {
    std::vector<View*> views;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (auto* view = dynamic_cast<View*>(widget);
            view != nullptr && view->kind() && view->isVisible() && view->frame() != nullptr) {
            views.push_back(view);
        }
    }
    return views;
}

/// The last moment at which Cancel leaves nothing written.
void endIfCancelled(const ReadWatch& watch) {
    if (watch.stop.stop_requested()) {
        throw ReadCancelled();
    }
}

std::string curvesOf(const SessionSnapshot& work) {
    const State state = work.state();
    return curvesCsv(state.history, state.examples->data->task);
}

/// For the end of a job.
std::function<void()> delivered(const QString& path, QWidget* window) {
    return
        [window, delivery = files().deliver(path)] { Toast::say(*window, delivery.confirmation); };
}

} // namespace

Exporter::Exporter(Session& session, Document& document, QWidget* window)
    : QObject(window), session_(session), document_(document), window_(window),
      menu_(new QMenu(tr("&Export"), window)) {
    connect(menu_, &QMenu::aboutToShow, this, &Exporter::fillMenu);
}

void Exporter::fillMenu() {
    qDeleteAll(menu_->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu_->clear();
    std::vector<View*> views = viewsIn(*window_);
    QAction* all = menu_->addAction(tr("&All figures and tables…"), this, [this] {
        session_.setPlaying(false);
        files().askForFolder(window_, tr("Choose where the figures and tables go"),
                             document_.name(), [this](const QString& parent) { saveAll(parent); });
    });
    all->setEnabled(!views.empty());
    menu_->addSeparator();
    QMenu* saving = menu_->addMenu(tr("Save a &figure of"));
    QMenu* copying = menu_->addMenu(tr("&Copy a figure of"));
    views.push_back(nullptr);
    for (View* view : views) {
        const QString name = view != nullptr ? view->accessibleName() : tr("The whole window");
        QObject* owner =
            view != nullptr ? static_cast<QObject*>(view) : this; // A lesson's views can go.
        saving->addAction(name + "…", owner, [this, view] { saveView(view); });
        copying->addAction(name, owner, [this, view] { copyView(view); });
    }
    QAction* animation = menu_->addAction(tr("A&nimation…"), this, [this] {
        session_.setPlaying(false);
        AnimationDialog::offer(window_, session_, viewsIn(*window_), nameOnScreen());
    });
    animation->setEnabled(std::ranges::any_of(
        views, [](const View* view) { return view != nullptr && canAnimate(*view->kind()); }));
    menu_->addSeparator();
    menu_->addAction(tr("Table of &steps so far…"), this, [this] {
        saveText(tr("Export the steps"), tr("steps"),
                 {tr("Spreadsheet (*.csv)"), tr("Markdown (*.md)"), tr("LaTeX (*.tex)")},
                 [](const SessionSnapshot& work, const QString& path) {
                     return stepTableText(work.experiment, work.step, *tableFormatOf(path));
                 });
    });
    menu_->addAction(tr("C&urves…"), this, [this] {
        saveText(tr("Export the curves"), tr("curves"), {tr("Spreadsheet (*.csv)")},
                 [](const SessionSnapshot& work, const QString&) { return curvesOf(work); });
    });
    menu_->addAction(tr("&Model as a Python script…"), this, [this] {
        saveText(tr("Export the model"), tr("model"), {tr("Python (*.py)")},
                 [](const SessionSnapshot& work, const QString&) {
                     return numpyScript(Predictor(work.state()));
                 });
    });
    menu_->addAction(tr("Training as a &PyTorch script…"), this, &Exporter::saveTorchScript);
    menu_->addSeparator();
    menu_->addAction(tr("&Worksheets…"), this, [this] {
        session_.setPlaying(false);
        WorksheetDialog::offer(window_, session_.snapshot());
    });
}

QString Exporter::nameOnScreen() const {
    constexpr qsizetype longest = 60;
    return (session_.isBorrowed() ? qt(session_.rows()->data->table->title) : document_.name())
        .left(longest);
}

void Exporter::saveTorchScript() {
    session_.setPlaying(false);
    const SessionSnapshot work = session_.snapshot();
    const QString failure = tr("This experiment gives no PyTorch script");
    try {
        requireFitForTorch(restarted(work.experiment, work.step).setup);
    } catch (const Refusal& refusal) {
        Dialog::tell(window_, failure, refusal.what());
        return;
    }
    const auto save = [=, window = window_](const QString& path) {
        Job::start(window, tr("Writing %1").arg(QFileInfo(path).fileName()), failure,
                   Job::Cancel::Allowed, [=](const ReadWatch& watch) -> std::function<void()> {
                       const TorchScript script = torchScript(
                           work.experiment,
                           work.step > 0 ? work.state() : stateAt(work.experiment, unlimited));
                       endIfCancelled(watch);
                       writeTextFile(path, script.text);
                       if (script.note.empty()) {
                           return delivered(path, window);
                       }
                       return [=, said = files().deliver(path).confirmation] {
                           Dialog::tell(window, tr("The script is ready"),
                                        said + "\n\n" + qt(script.note));
                       };
                   });
    };
    files().askToSave(window_, tr("Export the training"), tr("%1 training").arg(nameOnScreen()),
                      {tr("Python (*.py)")}, save);
}

void Exporter::saveView(View* view) {
    session_.setPlaying(false);
    const QString name =
        document_.name() + (view != nullptr ? " " + qt(nameOf(view->kind().value())) : "");
    files().askToSave(
        window_, tr("Save a figure"), name,
        {tr("Picture (*.png)"), tr("Drawing (*.svg)"), tr("Page (*.pdf)")},
        [this, view, alive = QPointer<QObject>(view)](const QString& path) {
            try {
                if (view != nullptr && alive == nullptr) {
                    throw Refusal(Fault::Option,
                                  tr("That view is no longer on screen.").toStdString());
                }
                write(path, [figure = liveFigure(*window_, view, formatOf(path))] {
                    return figure().toStdString();
                });
            } catch (const Refusal& refusal) {
                Dialog::tell(window_, tr("Cannot save %1").arg(QFileInfo(path).fileName()),
                             refusal.what());
            }
        });
}

void Exporter::copyView(View* view) {
    const QString said = view != nullptr
                             ? tr("Copied “%1” as a picture.").arg(view->accessibleName())
                             : tr("Copied the window as a picture.");
    files().copy(window_, livePicture(*window_, view),
                 [this, said] { Toast::say(*window_, said); });
}

void Exporter::saveAll(const QString& parent) {
    std::vector<std::pair<QString, DrawnFigure>> figures;
    for (View* view : viewsIn(*window_)) {
        for (const char* format : {"png", "pdf"}) {
            figures.emplace_back(qt(nameOf(view->kind().value())) + "." + format,
                                 liveFigure(*window_, view, format));
        }
    }
    const bool races = session_.isRacing(); // The tables are of one run, which is not on screen.
    const SessionSnapshot work = session_.snapshot();
    const QString name = nameOnScreen();
    const QString folder = newFolderIn(
        parent, asFileName(races ? tr("%1 race").arg(name)
                                 : tr("%1 step %2").arg(name, QString::number(work.step))));
    Job::start(window_, tr("Writing the figures and tables"),
               tr("Cannot save the figures and tables"), Job::Cancel::Allowed,
               [=, window = window_](const ReadWatch& watch) {
                   std::vector<NamedFile> set;
                   for (const auto& [file, figure] : figures) {
                       endIfCancelled(watch);
                       set.push_back({file, figure().toStdString()});
                   }
                   if (!races) {
                       for (const char* table : {"steps.csv", "steps.md", "steps.tex"}) {
                           endIfCancelled(watch);
                           set.push_back({table, stepTableText(work.experiment, work.step,
                                                               *tableFormatOf(table))});
                       }
                       set.push_back({"curves.csv", curvesOf(work)});
                   }
                   endIfCancelled(watch);
                   writeFileSet(folder, set, Existing::Keep);
                   return delivered(folder, window);
               });
}

void Exporter::copyPointedView() {
    const std::vector<View*> views = viewsIn(*window_);
    const auto pointed = std::ranges::find_if(views, &QWidget::underMouse);
    copyView(pointed == views.end() ? nullptr : *pointed);
}

void Exporter::saveText(const QString& title, const QString& what, const QStringList& filters,
                        const Text& text) {
    session_.setPlaying(false);
    files().askToSave(window_, title, document_.name() + " " + what, filters,
                      [this, text](const QString& path) {
                          write(path, [=, work = session_.snapshot()] { return text(work, path); });
                      });
}

void Exporter::write(const QString& path, const std::function<std::string()>& contents) {
    const QString file = QFileInfo(path).fileName();
    Job::start(window_, tr("Writing %1").arg(file), tr("Cannot save %1").arg(file),
               Job::Cancel::Allowed, [=, window = window_](const ReadWatch& watch) {
                   const std::string whole = contents();
                   endIfCancelled(watch);
                   writeTextFile(path, whole);
                   return delivered(path, window);
               });
}

} // namespace neuronlab
