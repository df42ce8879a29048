// A line of a dialog on which a file or a folder is chosen.
#pragma once

#include "ui/platform/files.h"

#include <QWidget>

class QBoxLayout;

namespace neuronlab {

class Label;

class PathRow : public QWidget {
    Q_OBJECT

public:
    /// `none` is shown until something is chosen.
    PathRow(const QString& title, const QString& none);

    /// A button. `ask` opens a chooser, and gives its argument what is chosen.
    void addChooser(const QString& text, const QString& idea,
                    const std::function<void(const PathTaker&)>& ask);

    /// Likewise, for a file.
    void addFileChooser(const QString& text, const QString& idea, const QStringList& filters);

    const QString& path() const { return path_; }
    void setPath(const QString& path);

    static PathRow* forClassList();

signals:
    void chosen();

private:
    QString none_;
    QString path_;
    Label* shown_;
    QBoxLayout* row_;
};

} // namespace neuronlab
