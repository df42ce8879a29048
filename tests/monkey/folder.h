// The only folder in which the monkey opens and saves: tables, experiments, lessons, damaged files.
#pragma once

#include "core/training/experiment.h"
#include "tests/monkey/dice.h"

#include <QTemporaryDir>

namespace neuronlab {

class Folder {
public:
    explicit Folder(Dice& dice);

    QString path() const { return folder_.path(); }

    /// One that is there, a damaged copy of one, or now and then one that is not there.
    QString fileToOpen();

    /// From a few names, so that files are replaced too. Most have no ending.
    QString nameToSave();

    /// Whether the path is the folder's own, or of something in it.
    bool holds(const QString& path) const;

    /// An empty folder within, in place of the last one, so that a long run fills no disk.
    QString emptyOutput() const;

    // Each of these writes a file, and gives its path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QString experiment(const Experiment& experiment, std::int64_t step) const;
    QString classList();

    /// Its two sheets are sound tables.
    QString workbook();

    /// Rows of numbers and classes, with the gaps and the extremes that real tables have.
    QByteArray table();

private:
    QString damagedCopyOf(const QString& name);

    Dice& dice_;
    QTemporaryDir folder_;
};

} // namespace neuronlab
