// The only folder in which the monkey opens and saves: tables, experiments, lessons, damaged files.
#pragma once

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

    /// Rows of numbers and classes, with the gaps and the extremes that real tables have.
    QByteArray table();

private:
    QString write(const QString& name, const QByteArray& bytes) const;
    QString damagedCopyOf(const QString& name);

    Dice& dice_;
    QTemporaryDir folder_;
};

} // namespace neuronlab
