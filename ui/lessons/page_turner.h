// Makes the page or scene that is turned to, off the GUI thread. Only the latest one counts.
#pragma once

#include "core/io/files/read_progress.h"
#include "core/teaching/lessons/lesson.h"

#include <QCoreApplication>

#include <stop_token>

class QWidget;

namespace neuronlab {

class PageTurner {
    Q_DECLARE_TR_FUNCTIONS(PageTurner)

public:
    using Make = std::function<PagePtr(const ReadWatch& watch)>;
    using Show = std::function<void(const PagePtr& page)>;

    explicit PageTurner(QWidget* window) : window_(window) {}

    /// `show` is called on the GUI thread, unless the turn is cancelled or another has begun.
    void turnTo(const std::string& title, Make make, Show show);

    /// A page that the lesson has kept is shown at once. One with drawn numbers gets fresh ones,
    /// unless there is a seed.
    void turnTo(const LessonPage& page, Show show, std::optional<std::uint64_t> seed = {});

    void cancel() { latest_.request_stop(); }

private:
    QWidget* window_;
    std::stop_source latest_;
};

} // namespace neuronlab
