// Shows just a few chosen views, for a lesson's page or for presenting.
#pragma once

#include "core/teaching/lab/look.h"
#include "ui/session/session.h"

#include <QWidget>

class QBoxLayout;

namespace neuronlab {

class GuardedHost;
class Paragraph;
class View;

class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Session& session);

    /// Of up to three, the first square plot has the whole height. Presenting shows no tools.
    /// The views start from `look`, and again whenever it is another or the session's work is.
    void setViews(std::vector<ViewKind> viewKinds, bool presenting, const LookPtr& look = nullptr);

    /// With what a person has set since, also in views that are no longer shown.
    Look look() const;

    /// The host of the views while presenting.
    GuardedHost& guard() const { return *guard_; }

    /// What is presented of a page that has no views.
    void setText(const QString& markdown);

private:
    std::vector<ViewKind> suitedViews(const Frame& frame) const;
    void follow();
    void replaceModel();
    void clear();
    void build();
    void arrange(QBoxLayout& across, std::vector<ViewKind> rest);
    void arrangeOverSweep(QBoxLayout& across, std::vector<ViewKind> rest);
    View* viewOf(ViewKind viewKind);

    Session& session_;
    Paragraph* text_;
    GuardedHost* guard_ = nullptr;
    LookPtr given_;
    Look look_;             ///< As it was when the views on screen were made.
    FramePtr builtOn_;      ///< The frame of that time.
    bool isLookNew_ = true; ///< Those views know nothing of it.
    std::vector<ViewKind> wanted_;
    bool presenting_ = false;
    bool awaitsFrame_ = false; ///< The session's frame is still of another desk.
    std::vector<ViewKind> shown_;
    QWidget* sheet_ = nullptr;
};

} // namespace neuronlab
