// Does to a window whatever a person could, in any order, and seldom waits for the answer.
#pragma once

#include "tests/monkey/folder.h"
#include "tests/monkey/hands.h"
#include "tests/monkey/witness.h"

namespace neuronlab {

class Monkey : public QObject {
public:
    Monkey(std::uint64_t seed, Diary& diary);
    ~Monkey() override;

    /// Takes one action.
    void act();

    /// Pauses, waits for the answer, and compares it with a fresh replay.
    bool rest();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Habit {
        const char* name;
        int weight;
        bool (Monkey::*act)(); ///< Gives false if there was nothing to do it to.
    };

    Habit nextHabit();
    void endInnerLoop();
    void openWindow();
    bool isClear() const { return &hands_->front() == &lab_->window; }
    bool isTooLarge() const;

    /// Puts the mouse on one of the reachable widgets that `suits`, if there is one.
    QWidget* pointAt(const std::function<bool(QWidget*)>& suits);
    bool clickOn(const std::function<bool(QWidget*)>& suits);
    bool chooseFrom(const std::function<bool(QWidget*)>& suits);
    bool pressKey(QKeyCombination keys);
    void dragAbout(int reach);
    QString number();
    QStringList rightAnswers();

    bool hover();
    bool clickAnywhere();
    bool clickButton();
    bool clickInView();
    bool drag();
    bool scrub();
    bool wheel();
    bool anyKey();
    bool play();
    bool undo();
    bool typeNumber();
    bool typeText();
    bool choose();
    bool changeData();
    bool changeShape();
    bool pickFromMenu();
    bool changeTab();
    bool followLesson();
    bool answer();
    bool present();
    bool resize();
    bool dropFile();
    bool paste();
    bool wait();
    bool close();
    bool reopen();
    bool dismiss();
    bool nameFile();

    Dice dice_;
    Diary& diary_;
    Folder folder_{dice_};
    bool paints_ = true;
    QTimer rescuer_;
    std::unique_ptr<Lab> lab_;
    std::optional<Hands> hands_;
    std::optional<Witness> witness_;
};

} // namespace neuronlab
