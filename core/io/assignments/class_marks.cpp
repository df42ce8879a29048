#include "core/io/assignments/class_marks.h"

#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/io/assignments/hand_in_file.h"
#include "core/io/assignments/hand_in_folder.h"
#include "core/io/tables/class_list.h"

#include <QRegularExpression>

#include <map>

namespace neuronlab {
namespace {

/// The same for "Ada Lovelace" and "LOVELACE, Ada", with accents or without.
QString plainName(const std::string& name) {
    static const QRegularExpression accent(R"(\p{M})");
    static const QRegularExpression gap(R"(\P{L}+)");
    static const QRegularExpression withinChinese(R"((?<=\p{Han})\p{Z}+(?=\p{Han}))");
    QStringList words = QString::fromStdString(name)
                            .remove(withinChinese)
                            .normalized(QString::NormalizationForm_KD)
                            .remove(accent)
                            .toCaseFolded()
                            .split(gap, Qt::SkipEmptyParts);
    words.sort();
    return words.join(' ');
}

/// "Ada" and "Ada Lovelace" may well be one person.
bool isWithin(const std::string& one, const std::string& other) {
    const QStringList a = plainName(one).split(' ');
    const QStringList b = plainName(other).split(' ');
    return std::ranges::includes(a, b) || std::ranges::includes(b, a);
}

std::string unfitFor(const Lesson& lesson, const HandIn& handIn) {
    if (handIn.lessonId != lesson.id) {
        return handIn.lessonTitle == lesson.title
                   ? tr("It is for another assignment of the same title.")
                   : tr("It is for another assignment, %1.", inQuotes(handIn.lessonTitle));
    }
    return lesson.hasPoints && !handIn.isOfStudentsCopy
               ? tr("It was not made with the students' copy, but with one that has the key.")
               : "";
}

/// Who handed in, each once.
class Register {
public:
    explicit Register(std::vector<LeftOutFile>& leftOut) : leftOut_(leftOut) {}

    void add(StudentMarks marked) {
        std::vector<StudentMarks>& twins = byId_[plainId(marked.student.id)];
        const auto same = std::ranges::find_if(twins, [&](const StudentMarks& each) {
            return isWithin(each.student.name, marked.student.name);
        });
        if (same == twins.end()) {
            twins.push_back(std::move(marked));
            return;
        }
        if (marked.time >= same->time) {
            std::swap(marked, *same);
        }
        leftOut_.push_back(
            {marked.file, tr("%1 has handed in more than once, and the latest counts.",
                             inQuotes(same->student.name))});
    }

    /// In the order of their ids.
    std::vector<StudentMarks> all() && {
        std::vector<StudentMarks> all;
        for (auto& [id, twins] : byId_) {
            for (StudentMarks& each : twins) {
                if (twins.size() > 1) {
                    each.marks.notes.push_back(
                        tr("Someone of another name has typed the same id."));
                }
                all.push_back(std::move(each));
            }
        }
        return all;
    }

private:
    std::vector<LeftOutFile>& leftOut_;
    std::map<std::string, std::vector<StudentMarks>> byId_;
};

/// Two can share numbers only by sharing an id, so a hand-in with another student's id may be a
/// copy of theirs. It may be a slip of the finger too, which only the lecturer can tell.
std::string doubtAbout(const StudentMarks& marked, const Student& owner) {
    return tr("A hand-in by %1 has the id of %2, and so their numbers. It would get %3 of %4.",
              inQuotes(marked.student.name), inQuotes(owner.name),
              numberText(marked.marks.points()), numberText(marked.marks.most()));
}

/// Moodle and Canvas put the student's name in the path, and Hand in suggests the id.
void traceToStudents(std::span<const LeftOutFile> leftOut, std::span<StudentMarks> rows) {
    static const QRegularExpression longNumber(R"(\d{4,})");
    for (const LeftOutFile& file : leftOut) {
        const QString path = plainName(file.path);
        std::vector<std::string> numbers; // A short one may be the system's own count.
        for (const auto& match : longNumber.globalMatch(QString::fromStdString(file.path))) {
            numbers.push_back(plainId(match.captured().toStdString()));
        }
        for (StudentMarks& row : rows) {
            const auto isInPath = [&](const QString& word) { return path.contains(word); };
            const bool hasName =
                !row.student.name.empty() &&
                std::ranges::all_of(plainName(row.student.name).split(' '), isInPath);
            const bool hasId = std::ranges::count(numbers, plainId(row.student.id)) > 0;
            if (row.file.empty() && row.marks.notes.empty() && (hasName || hasId)) {
                row.marks.notes.push_back(
                    sentences({tr("“%1” may be theirs.", file.path), file.why}));
            }
        }
    }
}

/// A place on the list goes first to a hand-in that agrees in both id and name, then to one that
/// has the name, if no one else on the list does, and last to one that has the id.
std::vector<StudentMarks> squared(std::vector<StudentMarks> handedIn,
                                  std::span<const Student> listed,
                                  std::vector<LeftOutFile>& leftOut) {
    std::vector<StudentMarks> rows;
    std::multimap<std::string, std::size_t> ids;
    std::multimap<QString, std::size_t> names;
    for (const Student& student : listed) {
        ids.emplace(plainId(student.id), rows.size());
        names.emplace(plainName(student.name), rows.size());
        rows.push_back({student});
    }
    const auto only = [](const auto& places, const auto& key) {
        return places.count(key) == 1 ? std::optional(places.find(key)->second) : std::nullopt;
    };
    enum class By { Both, Name, Id };
    for (const By by : {By::Both, By::Name, By::Id}) {
        std::erase_if(handedIn, [&](StudentMarks& each) {
            const Student typed = each.student;
            const auto place =
                by == By::Name ? only(names, plainName(typed.name)) : only(ids, plainId(typed.id));
            if (!place || !rows[*place].file.empty()) {
                return false;
            }
            const Student& known = listed[*place];
            if (by == By::Both && !isWithin(known.name, typed.name) && !known.name.empty()) {
                return false;
            }
            if (const auto owner = only(ids, plainId(typed.id)); owner && owner != place) {
                leftOut.push_back({each.file, doubtAbout(each, listed[*owner])});
                rows[*place].marks.notes.push_back(leftOut.back().why);
                return true;
            }
            if (by == By::Id || (by == By::Name && !known.id.empty())) {
                each.marks.notes.push_back(
                    by == By::Id ? tr("The name was typed as %1.", inQuotes(typed.name))
                                 : tr("The id was typed as %1.", inQuotes(typed.id)));
            }
            each.student = {known.name.empty() ? typed.name : known.name,
                            known.id.empty() ? typed.id : known.id};
            rows[*place] = std::move(each);
            return true;
        });
    }
    for (StudentMarks& each : handedIn) {
        // A gradebook would put a second row with this id in place of its owner's.
        if (const auto owner = only(ids, plainId(each.student.id))) {
            leftOut.push_back({each.file, doubtAbout(each, listed[*owner])});
            continue;
        }
        if (!listed.empty()) {
            each.marks.notes.push_back(tr("This hand-in has no place on the class list."));
        }
        rows.push_back(std::move(each));
    }
    return rows;
}

} // namespace

ClassMarks markFolder(const Lesson& lesson, const QString& folder, std::span<const Student> listed,
                      const ReadWatch& watch) {
    if (lesson.isStudentsCopy) {
        throw Refusal(Fault::File, tr("That is the students' copy, which has no key. Mark with the "
                                      "copy that you kept."));
    }
    ClassMarks all{lesson.title, marksFor(lesson, {}, 0, watch.stop)};
    Register handedIn(all.leftOut);
    double reported = 0;
    findHandIns(folder, ReadProgress(watch, reported), [&](const FoundFile& file) {
        std::string fault = file.handIn ? unfitFor(lesson, *file.handIn) : file.fault;
        try {
            if (fault.empty()) {
                const HandIn& handIn = *file.handIn;
                handedIn.add(
                    {handIn.student, file.path, handIn.time,
                     marksFor(lesson, handIn, seedFor(lesson, handIn.student), watch.stop)});
                return;
            }
        } catch (const Refusal& refusal) {
            fault = tr("Your copy cannot be set up with its numbers: %1", refusal.what());
        } catch (const std::bad_alloc&) {
            fault = tr("Its work needs more memory than there is.");
        }
        all.leftOut.push_back({file.path, fault});
    });
    all.students = squared(std::move(handedIn).all(), listed, all.leftOut);
    traceToStudents(all.leftOut, all.students);
    return all;
}

} // namespace neuronlab
