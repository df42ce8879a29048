// Writes a lesson in the window: its text, beside the page that the text makes.
#pragma once

#include "ui/authoring/add_menu.h"
#include "ui/authoring/lesson_source.h"

#include <QWidget>

class QAction;
class QBoxLayout;
class QStackedLayout;

namespace neuronlab {

class Button;
class Document;
class FaultList;
class Label;
class LivePage;
class Session;
class TakePanel;
class TextPane;
class Tutor;
struct Lesson;
struct PageSetup;
struct Scene;
struct Take;
struct WrittenPage;

class LessonEditor : public QWidget {
    Q_OBJECT

public:
    LessonEditor(Session& session, Document& document, Tutor& tutor, const ViewNamer& viewName,
                 QWidget* window);

    bool isEditing() const;
    bool isFolded() const { return isFolded_; }

    /// A page is being set up on screen, or its solution recorded.
    bool isTaking() const;

    /// For the Teach menu. The first starts a lesson.
    QList<QAction*> menuActions() const { return {start_, copy_, edit_, addPage_, takeSetup_}; }

    /// Asked when the window is to close. If not, it may close the window itself later.
    bool mayClose();

    /// Opens the file's text, with the cursor on this page.
    void edit(const QString& path, std::optional<std::size_t> page = {});

    /// Calls `then` once the text, and any take, is in its file or has been given up.
    void whenSafe(const std::function<void()>& then);

    /// For the program's start: tells of text that a crash left unsaved, if there is any.
    void offerUnsavedText();

    /// The page and the faults are those of the text as it stands.
    bool isAtRest() const;

signals:
    void editingChanged();

protected:
    bool event(QEvent* event) override;

private:
    /// Gives the text of a new lesson of that name. It runs on a job's thread.
    using Writer = std::function<WrittenPage(const std::string& name)>;
    using SetupUser = std::function<void(const PageSetup& setup)>;

    void makeActions();
    QAction* makeAction(const QString& text, const QString& idea, const std::function<void()>& act);
    void layOut(const ViewNamer& viewName);
    QWidget* makeSheet(const ViewNamer& viewName);
    QBoxLayout* makeHeader();
    QBoxLayout* makeTools(const ViewNamer& viewName);
    QWidget* makeStrip();
    void connectParts();

    void open(const QString& path, const std::function<void()>& placeCursor);
    void askToStart();
    void askToCopy();
    void askToWrite(const QString& title, const QString& name,
                    const std::function<Writer()>& makeWriter, std::size_t page);
    void finish();
    void leaveIfClosed();
    void followTutor();
    void followSource();
    void refresh();
    void fold(bool folded);
    bool mayBeginTake(void (LessonEditor::*retry)());
    void setUp();
    void record();
    void afterTake(const std::function<void()>& then);
    void askToKeep(const Take& take, bool mayGoOn, const std::function<void()>& then);
    void keep(const Take& take, const std::function<void()>& then);
    void showText();
    void withSetupOf(const Scene& scene, const SetupUser& use);
    void addPageOf(const Scene& scene);

    Session& session_;
    Document& document_;
    Tutor& tutor_;
    QWidget* window_;
    LessonSource source_;
    TextPane* pane_;
    LivePage* live_;
    TakePanel* take_;
    FaultList* faults_;
    Label* name_;
    QWidget* card_ = nullptr;
    QStackedLayout* faces_ = nullptr;
    QWidget* conflict_ = nullptr;
    Button* unfold_ = nullptr;
    QAction* start_ = nullptr;
    QAction* copy_ = nullptr;
    QAction* edit_ = nullptr;
    QAction* addPage_ = nullptr;
    QAction* takeSetup_ = nullptr;
    QAction* save_ = nullptr;
    QAction* saveAs_ = nullptr;
    std::weak_ptr<const Lesson>
        opened_; ///< The last that was opened from a file, not to be edited.
    bool isFolded_ = false;
};

} // namespace neuronlab
