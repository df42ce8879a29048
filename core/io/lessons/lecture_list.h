// A person's lectures: the name of each, and the file that holds its scenes.
#pragma once

#include <QString>

#include <vector>

namespace neuronlab {

struct Lecture {
    int id = 0; ///< 0 is the one list that version 1.0 had.
    QString name;

    bool operator==(const Lecture&) const = default;
};

/// It is never empty. The scenes do not depend on it: a file of scenes that it does not name is
/// listed all the same.
class LectureList {
public:
    static constexpr std::size_t mostLectures = 200;

    LectureList();

    /// This, add() and save() throw a Refusal.
    explicit LectureList(const QString& folder);

    static QString pathIn(const QString& folder);
    static QString scenesIn(const QString& folder, int id);

    const std::vector<Lecture>& all() const { return lectures_; }

    /// Null if there is none.
    const Lecture* find(int id) const;

    /// Gives its id. Here and in rename(), a name that is taken gets a number.
    int add(const QString& name);
    void rename(int id, const QString& name);

    /// Its scenes must be emptied too, or it is found again.
    void remove(int id);

    void save(const QString& folder) const;

private:
    void include(int id, const QString& name);
    QString freeName(const QString& wanted, int id) const;

    std::vector<Lecture> lectures_;
};

} // namespace neuronlab
