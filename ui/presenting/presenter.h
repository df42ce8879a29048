// Presenting: which views are chosen, and the scenes or a lesson's pages to go through.
#pragma once

#include "core/io/lessons/scene_list.h"
#include "core/teaching/lab/look.h"
#include "ui/lessons/page_turner.h"
#include "ui/session/session.h"

namespace neuronlab {

class SceneStore;
class Tutor;

class Presenter : public QObject {
    Q_OBJECT

public:
    /// More would not leave room for type that reads from the back row.
    static constexpr std::size_t mostViews = 3;

    /// What only the window knows, or can do.
    struct Screen {
        std::function<std::vector<ViewKind>()> labViews; ///< Those to present.
        std::function<Look()> look;                      ///< Of the views that it shows now.

        /// Takes the scene's experiment as the person's own, once that is safe.
        std::function<void(const Scene&, const std::function<void()>& then)> open;

        /// Sets the lab's views as the scene has them.
        std::function<void(const Scene&)> arrangeLab;
    };

    Presenter(Session& session, Tutor& tutor, Screen screen, QWidget* window);

    bool isOn() const { return on_; }
    const std::vector<ViewKind>& viewKinds() const { return viewKinds_; }

    /// What the views start from. It can be null.
    const LookPtr& look() const { return look_; }

    /// The own experiment and then the scenes, or else the open lesson's pages.
    const QStringList& titles() const { return titles_; }
    int place() const { return place_; }

    /// Such as "2/5", as the list of scenes or the lesson counts. The own experiment has none.
    QString number() const;

    /// Null for the own experiment, and while nothing is presented.
    const Page* page() const { return on_ ? page_.get() : nullptr; }

    /// The Markdown of a page without views, with one of its questions. Empty for any other.
    QString text() const;

    /// What to tell the room before anything has moved: a page's goals, or the keys.
    std::optional<Verdict> task() const;

    /// Of the place on screen.
    QString notes() const;
    bool hasNotes() const; ///< At any place.

    /// Where presenting was left, if that was in a scene or on the lesson's open page.
    void begin();
    void beginAtOwn();
    void beginAtScene(const SceneList& scenes, std::size_t scene);
    void leave();

    /// Takes the run back there first.
    void leaveAt(Cursor cursor);

    /// What is on screen stays until the scene or the page has been made.
    void turnTo(int place);

    /// A clicker's two keys. They go through a page's solution, or else a run's phases, and then
    /// turn.
    void onward();
    void backward();

    /// Plays or pauses. A run that is at its end plays again from its start.
    void play();
    bool canPlayAgain() const;

    /// Brings back the views that a click on a weight has replaced. Gives false if none were.
    bool stopFollowing();

    /// Likewise, the network in which a click has opened a neuron.
    bool closeNeuron();

    /// A view too many takes the place of the first.
    void toggle(ViewKind viewKind);

    SceneStore& scenes() const { return *scenes_; }

    /// Keeps what is on screen, with its views, as a scene.
    void addScene();

    /// Takes a scene to the lab, where all of it can be changed.
    void openScene(const SceneList& scenes, std::size_t scene);

    /// In the store's list: the scene that is presented, or else the one that was taken to the lab.
    std::optional<std::size_t> sceneInHand() const;

    /// Puts what is on screen in its place.
    void updateScene(const SceneList& scenes, std::size_t scene);

    /// For when other work is opened: F5 then presents that.
    void forgetPlace();

signals:
    void changed();

    /// Another place is on screen, or the same from its start.
    void turned();

private:
    /// A scene or a page as it stood when presenting was left.
    struct Moment {
        SceneList listed;
        int place = 0;
        PagePtr page;
        Scene scene;
        std::vector<PlannedMove> solutionMoves;
        bool hasMoved = false;
    };

    /// What was on screen before a weight was followed.
    struct Detour {
        std::vector<ViewKind> viewKinds;
        Cursor cursor;
    };

    /// What the forward key does now, on a page without goals.
    enum class Forward { Nothing, Unfold, Play, Turn, EndDetour };

    bool hasNext() const { return place_ + 1 < titles_.size(); }
    bool isOnlyText() const { return page() != nullptr && viewKinds_.empty(); }
    bool hasOpenedNeuron() const;
    Forward forward(bool mayTurn) const;
    void tellOfEnd();
    QString keysText() const;
    void followRun();
    void followTitle(const std::string& before, const std::string& now);
    Scene shownScene() const;
    std::vector<ViewKind> ownViews() const;
    void keepOwnViews(std::vector<ViewKind> viewKinds);
    Advance advance(bool mayTurn) const;
    void start();
    void resumeScene(const Moment& left);
    void resume(const Moment& left, int place);
    void beginInLesson(const std::optional<Moment>& left);
    void giveBack();
    void advanceThroughRun();
    void listTitles();
    void followScenes();
    void followWeight();
    void turnToScene(std::size_t scene);
    void show(int place, PagePtr made, const Scene* standing = nullptr);
    void showNextMove();
    void choose(std::vector<ViewKind> viewKinds);

    Session& session_;
    Tutor& tutor_;
    SceneStore* scenes_;
    Screen screen_;
    bool on_ = false;
    bool turning_ = false;
    bool hasMoved_ = false; ///< Some of the solution has been shown, or the run was played.
    LessonPtr lesson_;      ///< Null while the scenes are presented.
    SceneList listed_; ///< The store's scenes, and the one on screen even if another window has
                       ///< removed it.
    PagePtr page_;
    PageTurner turner_;
    QStringList titles_;
    int place_ = 0;
    std::size_t question_ = 0;               ///< The one that text() asks.
    std::vector<PlannedMove> solutionMoves_; ///< Of the page's solution, those still to show.
    std::vector<ViewKind> viewKinds_;
    LookPtr look_;
    Scene own_; ///< How the own experiment, or the lesson's page, was last seen.
    std::optional<Detour> detour_;
    bool wasPlaying_ = false;
    bool hasToldOfEnd_ = false;
    QString keysText_; ///< As it was at the last frame.
    std::optional<Moment> left_;
    std::optional<std::string> opened_; ///< The title of the scene that was taken to the lab.

    /// Views that were chosen for the own experiment hold while the lab stays as it was then.
    struct Choice {
        std::vector<ViewKind> viewKinds;
        std::vector<ViewKind> labViews;
        std::string data;
    } choice_;
};

} // namespace neuronlab
