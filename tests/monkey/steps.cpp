#include "tests/monkey/steps.h"

#include "tests/monkey/habits.h"
#include "tests/ui/lab.h"
#include "ui/presenting/presenter.h"

#include <QDir>
#include <QMenu>

namespace neuronlab::steps {
namespace {

Steps ofKind(Step::Kind kind, Steps part) {
    for (Step& step : part) {
        step.kind = step.kind == Step::Kind::Mischief ? step.kind : kind;
    }
    return part;
}

QAction* entryIn(QMenu& menu, const QString& text) {
    emit menu.aboutToShow();
    for (QAction* entry : menu.actions()) {
        QMenu* inner = QMenu::menuInAction(entry);
        QAction* found = entry->text() == text                    ? entry
                         : inner != nullptr && entry->isEnabled() ? entryIn(*inner, text)
                                                                  : nullptr;
        if (found != nullptr) {
            return found;
        }
    }
    return nullptr;
}

bool backOut(Seat& seat) {
    if (seat.isClear()) {
        return seat.window().presenter().isOn() && seat.pressKey(Qt::Key_Escape);
    }
    return seat.nameFile({}) || seat.press(called({"Discard it", "Don't keep it", "Don't save"})) ||
           seat.pressKey(Qt::Key_Escape);
}

Steps drop(const std::function<QString(Seat&)>& file) {
    const auto dropIt = [file](Seat& seat) {
        if (!seat.isClear()) {
            return false;
        }
        const QString path = file(seat);
        seat.diary.note(QFileInfo(path).fileName().toStdString());
        dropOn(seat.window(), path);
        return true;
    };
    return inTurn({toTheLab(), doing("drop a file", dropIt), optional(click("Don't save"))});
}

} // namespace

Steps inTurn(std::initializer_list<Steps> parts) {
    Steps all;
    for (const Steps& part : parts) {
        all.insert(all.end(), part.begin(), part.end());
    }
    return all;
}

Steps times(int count, const Steps& part) {
    return count > 0 ? inTurn({part, times(count - 1, part)}) : Steps{};
}

Steps optional(Steps part) {
    return ofKind(Step::Kind::Optional, std::move(part));
}

Steps mischief(Steps part) {
    return ofKind(Step::Kind::Mischief, std::move(part));
}

Steps doing(const std::string& name, const Step::Act& act) {
    return {{name, act}};
}

Steps outcome(const std::string& name, const Step::Act& holds) {
    return {{name, holds, Step::Kind::Outcome}};
}

Steps await(const std::string& name, const Step::Act& holds) {
    return doing("wait for " + name, [holds](Seat& seat) {
        seat.waitFor([&] { return holds(seat); });
        return true;
    });
}

Steps roam(int actions) {
    return Steps(actions, {"roam", {}, Step::Kind::Mischief});
}

Steps click(const char* caption) {
    return click(caption, called({caption}));
}

Steps click(const std::string& name, const Aim& aim) {
    return doing("click " + name, [aim](Seat& seat) { return seat.press(aim); });
}

Steps key(QKeyCombination keys) {
    return doing("key", [keys](Seat& seat) { return seat.pressKey(keys); });
}

Steps type(const Aim& field, const QString& text) {
    return doing("type", [=](Seat& seat) {
        return seat.press(field) && seat.pressKey(Qt::CTRL | Qt::Key_A) && seat.type(text);
    });
}

Steps choose(const char* list, std::optional<int> row) {
    return doing(std::string("choose in ") + list,
                 [=](Seat& seat) { return seat.press(called({list})) && seat.chooseRow(row); });
}

Steps pick(const char* entry) {
    return doing(std::string("pick ") + entry, [entry](Seat& seat) {
        QAction* found = seat.menu() != nullptr ? entryIn(*seat.menu(), said(entry)) : nullptr;
        QMenu* inner = found != nullptr ? QMenu::menuInAction(found) : nullptr;
        return inner != nullptr ? pickAnyOf(*inner, seat)
                                : found != nullptr && seat.trigger(*found);
    });
}

Steps name(const QString& path) {
    return inTurn({doing("name a file", [path](Seat& seat) { return seat.nameFile(path); }),
                   optional(click("Replace"))});
}

Steps toTheLab() {
    const Steps out = optional(doing("back out", backOut));
    return inTurn({times(5, out), key(Qt::CTRL | Qt::Key_1), out});
}

Steps open(const QString& path) {
    return drop([path](Seat&) { return path; });
}

Steps open(const char* source, const std::string& settings, std::int64_t step) {
    return drop([=](Seat& seat) {
        seat.diary.note(source + (' ' + settings));
        return seat.folder.experiment(experimentOf(source, settings), step);
    });
}

Steps paste() {
    return inTurn({pick("&Paste cells or a link"), optional(click("Don't save"))});
}

Steps written(const std::string& what, const QString& path) {
    return outcome(what + " written", [path](Seat&) {
        return QFileInfo(path).isDir() ? !QDir(path).isEmpty() : QFileInfo(path).size() > 0;
    });
}

} // namespace neuronlab::steps
