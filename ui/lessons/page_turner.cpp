#include "ui/lessons/page_turner.h"

#include "ui/dialogs/job.h"
#include "ui/style/text.h"

#include <QRandomGenerator>

namespace neuronlab {

void PageTurner::turnTo(const std::string& title, Make make, Show show) {
    cancel();
    latest_ = {};
    Job::start(window_, tr("Setting up “%1”").arg(qt(title)), tr("Cannot show “%1”").arg(qt(title)),
               Job::Cancel::Allowed,
               [turn = latest_, make = std::move(make),
                show = std::move(show)](const ReadWatch& watch) mutable {
                   const std::stop_callback onCancel(watch.stop, [&] { turn.request_stop(); });
                   return [turn, show, page = make({watch.onProgress, turn.get_token()})] {
                       if (!turn.stop_requested()) {
                           show(page);
                       }
                   };
               });
}

void PageTurner::turnTo(const LessonPage& page, Show show, std::optional<std::uint64_t> seed) {
    if (page.kept != nullptr && !page.isDrawn) {
        cancel();
        show(page.kept);
        return;
    }
    turnTo(
        page.title,
        [page, seed = !page.isDrawn ? 0 : seed.value_or(QRandomGenerator::global()->generate())](
            const ReadWatch& watch) { return page.made(watch.stop, seed); },
        std::move(show));
}

} // namespace neuronlab
