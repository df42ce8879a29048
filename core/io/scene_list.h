// A lecturer's list of scenes. Its file is a lesson whose pages have no text and no goals.
#pragma once

#include "core/analysis/lesson.h"

#include <QString>

namespace neuronlab {

/// The pages stay text, so one that cannot be opened can still be moved or removed.
class SceneList {
public:
    SceneList() = default;

    /// With no file there, it is empty. This, add() and save() throw a Refusal.
    explicit SceneList(const QString& path);

    std::size_t size() const { return pages_.size(); }
    const std::string& title(std::size_t scene) const { return pages_.at(scene).title; }

    /// Throws a Refusal if it cannot be opened.
    Page page(std::size_t scene) const { return opened(pages_.at(scene)); }

    /// The state is as for scenePage().
    void add(const std::string& title, const Scene& scene, const State& state);
    void rename(std::size_t scene, const std::string& title);
    void swap(std::size_t scene, std::size_t other);
    void remove(std::size_t scene);

    /// Replaces the file whole or not at all.
    void save(const QString& path, const std::string& title) const;

private:
    struct Written {
        std::string title;
        std::string body; ///< From the end of the title.
    };

    static Page opened(const Written& page);

    std::vector<Written> pages_;
};

} // namespace neuronlab
