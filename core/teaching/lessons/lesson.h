// A lesson as data: pages of text, each with a scene, goals and a solution.
#pragma once

#include "core/teaching/lab/scene.h"
#include "core/teaching/lessons/condition.h"
#include "core/teaching/lessons/question.h"
#include "core/teaching/lessons/solution_move.h"

#include <functional>
#include <stop_token>

namespace neuronlab {

/// They hold when all hold at the same moment.
using Conjunction = std::vector<Condition>;

/// What to say while the student is near a goal, but not at it.
struct NearMiss {
    Conjunction conditions;
    std::string remark;
};

struct Conditions {
    std::vector<Conjunction> ways; ///< Any of them meets the goal.
    std::vector<NearMiss> nearMisses;
};

struct MultipleChoice {
    std::vector<std::string> choices;
    std::size_t right = 0;
    std::vector<std::string> reasons;   ///< What to say of each choice. Any may be empty.
    std::vector<std::uint32_t> written; ///< Where each stands in the file, which a check shuffles.
};

/// Numbers to work out. The answers come from the model and the trainer, not from the file.
struct PredictGoal {
    std::vector<Question> questions;
    std::optional<std::uint32_t> row; ///< The one to show in the diagram meanwhile.
    /// How far. None for a guess about the run, which hides nothing.
    std::optional<Unfolding> shown;
    std::optional<std::size_t> place; ///< Among the stepQuestions() of a network.
};

/// A number whose answer the file states.
struct NumberGoal {
    Question question;
};

struct PageGoal {
    std::string text;
    std::variant<Conditions, MultipleChoice, PredictGoal, NumberGoal> test;
    std::string id; ///< As its file states it, or else its position on the page, from 1.
    std::optional<double> points; ///< Unless they are stated, it is worth 1.
    bool isKeyless = false;       ///< Its file leaves the answer out, so nothing meets it.

    /// None unless it asks for numbers.
    std::span<const Question> questions() const;
};

struct Page {
    std::string title;
    std::string text;      ///< Markdown.
    std::string afterword; ///< Likewise, shown once the goals are met.
    Scene scene;
    Controls controls;
    Controls pointed;
    std::vector<PageGoal> goals;
    std::vector<std::string> hints;
    std::vector<PlannedMove> solution;
    std::string id; ///< As its file states it, or else its title. Progress is kept by this.

    /// Of a check, which takes one answer for each goal: how many must be right.
    std::optional<std::size_t> passMark;

    std::uint64_t seed = 0;
    std::vector<double> drawn; ///< What the seed gave its `draw:` lines.

    bool shows(ViewKind viewKind) const {
        return std::ranges::count(scene.viewKinds, viewKind) > 0;
    }

    /// Otherwise the views show how the model answers, and no coming step.
    bool learns() const;
};

using PagePtr = std::shared_ptr<const Page>;

/// A page as the text of a lesson of its own, with only the data in use.
struct WrittenPage {
    std::string text;
    bool isRetrained = false;
};

/// For each goal of a page, the numbers that a student gave. A choice is its place, from 1.
using Answers = std::vector<std::vector<double>>;

/// A page as its lesson lists it. A few lines can stand for a great deal of data, so only small
/// pages are kept, and the others are made when they are needed.
struct LessonPage {
    std::string id;
    std::string title;
    std::size_t goals = 0;
    PagePtr kept;
    bool isDrawn = false; ///< Its numbers, or the order of its choices, follow a seed.
    bool isCheck = false;
    std::string edition; ///< Another, once its file has changed in more than the page's wording.
    std::function<PagePtr(const std::stop_token&, std::uint64_t seed)> make;
    std::function<WrittenPage(const Page& made)> write;

    /// What a `number:` goal comes to if these earlier answers are taken for true.
    std::function<std::optional<Question>(const Page& made, std::size_t goal, const Answers& wrong)>
        rework;

    /// Any thread may call it. It ends in an exception once a stop is requested.
    PagePtr made(const std::stop_token& stop = {}, std::uint64_t seed = 0) const {
        return kept && (seed == 0 || !isDrawn) ? kept : make(stop, seed);
    }
};

struct Lesson {
    std::string id; ///< As its file states it, or else its title.
    bool isBuiltIn = false;
    bool hasPoints = false;      ///< It is an assignment.
    bool isStudentsCopy = false; ///< Of an assignment: it holds no key, and judges nothing.
    std::string title;
    std::string summary;
    std::vector<LessonPage> pages;
};

using LessonPtr = std::shared_ptr<const Lesson>;

/// From a text such as "output 3" or "epochs": docs/lessons.md has the list. Throws a Refusal for
/// any other, and for a run that takes too long to end. `check` is called now and then, and may
/// throw to end it.
PredictGoal predictGoalFrom(std::string_view text, const Scene& scene,
                            const std::function<void()>& check);

/// Takes the timeline to where the run stops. Throws a Refusal if that is very far.
void playToEnd(Timeline& timeline, const std::function<bool()>& interrupted = {});

} // namespace neuronlab
