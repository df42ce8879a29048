// Errands with files: workbooks, saved experiments, links, and each export, kept small.
#include "tests/monkey/errands.h"

#include <QApplication>
#include <QClipboard>

namespace neuronlab {
namespace {

using namespace steps;

Steps workbook(Seat& seat) {
    const auto isOnSecondSheet = [](Seat& at) {
        return at.session().rows()->data->inputs.front().name == "second";
    };
    return inTurn(
        {open(seat.folder.workbook()), optional(click("Use these")), pick("&Columns and classes…"),
         choose("Sheet", 1), roam(seat.dice.among({0, 12})), click("Use these"),
         optional(click("Don't save")), outcome("sheet chosen", isOnSecondSheet), roam(20)});
}

Steps saveAndOpen(Seat& seat) {
    const QString file = seat.folder.emptyOutput() + "/saved.neuronlab";
    return inTurn({toTheLab(), pick("Save &as…"), name(file), written("experiment", file),
                   open(file), roam(10)});
}

/// To whatever is on screen.
Steps copyAndPaste(Seat& seat) {
    const auto isCopied = [](Seat&) { return QApplication::clipboard()->text().contains('#'); };
    return inTurn(
        {pick("Copy a lin&k"),
         type(called({"Address of the web page"}), seat.dice.among({"example.org/lab", " "})),
         click("Copy"), outcome("link copied", isCopied), optional(click("Close")), paste(),
         roam(15)});
}

/// Its figures and tables are small, and it has a PyTorch script and worksheets.
Steps openShortRun(Dice& dice) {
    return open(
        dice.among({"and", "xor"}),
        dice.among({"activation=sigmoid epochs=3", "hidden=2 hidden-activation=sigmoid epochs=3"}),
        dice.between(1, 2));
}

Steps texts(Seat& seat) {
    const QString output = seat.folder.emptyOutput();
    const auto saving = [&](const char* entry, const std::string& file) {
        const QString path = output + '/' + file.c_str();
        return inTurn({pick(entry), name(path), written(file, path), optional(click("Close"))});
    };
    return inTurn(
        {openShortRun(seat.dice), roam(seat.dice.among({0, 10})),
         saving("Table of &steps so far…", seat.dice.among({"steps.csv", "steps.md", "steps.tex"})),
         saving("C&urves…", "curves.csv"), saving("&Model as a Python script…", "model.py"),
         saving("Training as a &PyTorch script…", "training.py")});
}

/// Of whatever is on screen.
Steps figure(Seat& seat) {
    const std::string file = seat.dice.among({"figure.png", "figure.svg", "figure.pdf"});
    const QString path = seat.folder.emptyOutput() + '/' + file.c_str();
    return inTurn({pick("Save a &figure of"), name(path), written(file, path)});
}

Steps allFigures(Seat& seat) {
    const QString output = seat.folder.emptyOutput();
    return inTurn({openShortRun(seat.dice), pick("&All figures and tables…"), name(output),
                   written("all figures", output)});
}

Steps animation(Seat& seat) {
    const QString output = seat.folder.emptyOutput();
    const bool asGif = seat.dice.oneIn(2);
    return inTurn(
        {openShortRun(seat.dice), times(seat.dice.oneIn(4) ? 1 : 0, key(Qt::CTRL | Qt::Key_2)),
         pick("A&nimation…"), choose("Shows"), choose("Saved as", asGif ? 0 : 1),
         type(called({"Seconds"}), "2"), click("Save…"), name(asGif ? output + "/run.gif" : output),
         written(asGif ? "GIF" : "frames", output)});
}

Steps worksheets(Seat& seat) {
    const QString output = seat.folder.emptyOutput();
    const Steps whose = seat.dice.oneIn(2)
                            ? type(called({"Exercises"}), "1")
                            : inTurn({click("Class list…"), name(seat.folder.classList())});
    return inTurn({seat.dice.oneIn(2) ? open("and", "") : openShortRun(seat.dice),
                   pick("&Worksheets…"), optional(click("Make them on the AND gate")),
                   choose("Paper"), whose, click("Choose a folder…"), name(output),
                   written("worksheets", output + "/worksheets.pdf"), click("Close")});
}

} // namespace

std::vector<Errand> fileErrands() {
    return {{"Workbook", 5, workbook},   {"SaveAndOpen", 4, saveAndOpen},
            {"Link", 6, copyAndPaste},   {"Texts", 3, texts},
            {"Figure", 4, figure},       {"AllFigures", 1, allFigures},
            {"Animation", 1, animation}, {"Worksheets", 2, worksheets}};
}

} // namespace neuronlab
