// A lecturer's list of scenes. Its file is a lesson whose pages have no text and no goals.
#pragma once

#include "core/io/experiments/handout.h"
#include "core/io/files/read_progress.h"
#include "core/teaching/lessons/lesson.h"

#include <QString>

namespace neuronlab {

/// The pages stay text, so one that cannot be opened can still be moved or removed. Copies share
/// that text.
class SceneList {
public:
    SceneList() = default;

    /// With no file there, it is empty. This, add(), append(), setScript() and save() throw a
    /// Refusal.
    explicit SceneList(const QString& path, const ReadProgress& progress = {});

    std::size_t size() const { return pages_.size(); }
    const std::string& title(std::size_t scene) const { return pages_.at(scene).title; }

    /// Throws a Refusal if it cannot be opened.
    PagePtr page(std::size_t scene, const ReadWatch& watch = {}) const;

    /// Where a scene of an earlier list stands in this one. It is known by its title and all that
    /// it holds. Among twins it is known only while there are as many of them.
    std::optional<std::size_t> placeOf(const SceneList& earlier, std::size_t scene) const;

    /// Likewise, but a scene that is not found is put back, near where it stood.
    std::size_t retain(const SceneList& earlier, std::size_t scene);

    /// The handout is as for scenePage().
    void add(const std::string& title, const Scene& scene, const Handout& handout);

    /// A title that is taken becomes "title (2)", and so on.
    void append(const SceneList& more);

    void rename(std::size_t scene, const std::string& title);

    /// Gives a scene the contents of the other list's first. Its title and its script stay.
    void replace(std::size_t scene, const SceneList& other);

    /// How a scene is presented. It is known without opening the scene.
    struct Script {
        std::string notes;
        Advance advance = Advance::Phases;
    };
    Script script(std::size_t scene) const;
    void setScript(std::size_t scene, const Script& script);
    bool hasNotes() const;
    void removeNotes();

    /// By that many places, or as far as the list goes.
    void move(std::size_t scene, std::ptrdiff_t by);
    void remove(std::size_t scene);

    /// Leaves only the rows and columns in use, also in scenes that were kept with their whole
    /// table. Gives the titles of those that had to be trained again. Throws a Refusal that names a
    /// damaged scene.
    std::vector<std::string> makeFitForOthers();

    /// Replaces the file whole or not at all.
    void save(const QString& path, const std::string& title) const;

private:
    struct Written {
        std::string title;
        std::shared_ptr<const std::string> body; ///< From the end of the title.

        bool operator==(const Written& other) const {
            return title == other.title && *body == *other.body;
        }
    };

    void push(Written page);
    std::vector<std::size_t> placesOf(const Written& page) const;

    std::vector<Written> pages_;
};

} // namespace neuronlab
