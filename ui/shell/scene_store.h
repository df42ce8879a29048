// The person's scenes, in a file that every window shares. Each change is kept at once.
#pragma once

#include "core/io/scene_list.h"
#include "ui/session/session.h"

namespace neuronlab {

class SceneStore : public QObject {
    Q_OBJECT

public:
    /// Where something cannot be read or kept, the session says why.
    SceneStore(Session& session, QObject* parent) : QObject(parent), session_(session) {}

    static QString path();

    /// As the file was when it was last read or changed.
    const SceneList& list() const { return list_; }

    void read();

    /// Alters the list as the file now has it. Gives whether that was kept.
    bool change(const std::function<void(SceneList&)>& alter);

    /// Adds what is on screen, with those of these views that suit it.
    void addShown(std::vector<Sight> sights);

signals:
    void changed();
    void added(int number);

private:
    Session& session_;
    SceneList list_;
};

} // namespace neuronlab
