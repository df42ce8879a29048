// Draws the real views to a file.
#pragma once

#include "ui/session/session.h"

#include <QSize>

#include <array>

namespace neuronlab {

enum class Figure {
    Window,
    Network,
    Boundary,
    Error,
    Table,
    Arithmetic,
    HiddenRows,
    Confusion,
    Images,
    Weights,
    Rates,
    Biology
};

constexpr std::array<std::string_view, 12> namesOf(Figure /*kind*/) {
    return {"window", "network",   "boundary", "error",   "rows",  "arithmetic",
            "hidden", "confusion", "images",   "weights", "rates", "biology"};
}

/// Throws a Refusal unless the path ends in .png, .svg or .pdf.
void requireFigureFormat(const QString& path);

/// Runs the event loop until the session's frame answers everything that has been asked of it.
void waitForRest(Session& session);

/// The file is replaced whole or not at all. Throws a Refusal if it cannot be written.
void saveFigure(Session& session, Figure figure, QSize size, const QString& path);

} // namespace neuronlab
