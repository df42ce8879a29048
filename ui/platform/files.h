// How files and the clipboard come and go. A desktop has choosers; a browser has its own way.
#pragma once

#include <QImage>
#include <QStringList>

#include <functional>
#include <variant>

class QWidget;

namespace neuronlab {

using PathTaker = std::function<void(const QString& path)>;

/// Without the signs that some system forbids in a name.
QString asFileName(QString text);

/// `path`, if it has the ending of one of the filters, such as "Picture (*.png)". Any other name
/// gains the ending of the `chosen` filter, so "Week 1.2" becomes "Week 1.2.png".
QString withEnding(const QString& path, const QStringList& filters, const QString& chosen);

/// What became of a file that has been written.
struct Delivery {
    QString place;        ///< Where a person finds it, to stand in a sentence.
    QString confirmation; ///< Says no more than is certain.
};

/// As it stands, this is the desktop's.
class Files {
public:
    virtual ~Files() = default;

    /// Each returns at once. `take` is called once the chooser has closed, and only with a name.
    virtual void askToOpen(QWidget* window, const QString& title, const QStringList& filters,
                           const PathTaker& take);

    /// The name is settled by withEnding(). `take` gets one that is free, or that the person has
    /// agreed to replace.
    virtual void askToSave(QWidget* window, const QString& title, const QString& name,
                           const QStringList& filters, const PathTaker& take);

    /// `name` is for a folder that has to be made up.
    virtual void askForFolder(QWidget* window, const QString& title, const QString& name,
                              const PathTaker& take);

    /// To be called for each file or folder that was asked for, once it is written. Any thread may
    /// call it, and it may throw a Refusal.
    virtual Delivery deliver(const QString& path);

    /// Whether a path leads to the person's own file, now and at the next start. Otherwise it is
    /// of a copy, which goes with the program.
    virtual bool keepsPaths() const { return true; }

    /// Fetches a file that lies beside the web page.
    virtual void fetch(QWidget* window, const QString& name, const PathTaker& take);

    /// Of the web page that the program runs in, if it does.
    virtual QString pageAddress() const { return {}; }

    /// Calls one of the two, with a file that was copied or else with the text.
    virtual void readClipboard(QWidget* window, const PathTaker& takeFile,
                               const std::function<void(const QString&)>& takeText);

    /// Calls `done` once it is on the clipboard. Otherwise a message says why not.
    virtual void copy(QWidget* window, const std::variant<QString, QImage>& content,
                      const std::function<void()>& done);
};

Files& files();

/// Null brings back the desktop's.
void useFiles(Files* others);

enum class Replaced { File, FilesInFolder };

/// Enter takes `rename`, the choice that loses nothing.
void askToReplace(QWidget* window, const QString& why, const std::function<void()>& replace,
                  const std::function<void()>& rename, Replaced replaced = Replaced::File);

} // namespace neuronlab
