// What a page's views would ask of a frame, for judging the page with no window.
#pragma once

#include "core/teaching/lessons/lesson.h"

namespace neuronlab {

inline void setPage(ViewRequest& viewRequest, const Page& page) {
    setScene(viewRequest, page.scene, page.learns());
    viewRequest.conceals = page.shows(ViewKind::Practice);
    viewRequest.chains = page.shows(ViewKind::Chain) || page.shows(ViewKind::Slope) ? 1 : 0;
}

} // namespace neuronlab
