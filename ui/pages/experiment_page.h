// The views of one experiment, side by side. Views that share a place take turns, by tabs, and any
// place can be enlarged to fill the page.
#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QGridLayout;

namespace neuronlab {

class Button;
class ChoiceBox;
class View;

class ExperimentPage : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentPage(Session& session);

    /// Of the views on screen, those to present. One that a person has picked or set comes before
    /// the usual ones.
    std::vector<ViewKind> leadingViews() const;

    /// Brings these views to the front of their places. One alone is enlarged.
    void bringForward(const std::vector<ViewKind>& viewKinds);

    /// Ends an enlargement, or else puts the chain rule away.
    void showAll();

private:
    struct Entry {
        ViewKind viewKind;
        View* view;
        std::vector<Button*> tabs; ///< In this view's header, one for each entry.
        Button* enlarge = nullptr; ///< It and the tabs are made when the view is first shown.
        ChoiceBox* list = nullptr; ///< In place of the tabs.
    };

    /// How a person gets from one view of a place to another. With Buttons the title stays.
    enum class Chooser { Tabs, Buttons, List };

    struct Place {
        int row;
        int column;
        int columns;
        std::vector<Entry> entries;
        Chooser chooser = Chooser::Tabs;
        ViewKind shown{};
        std::size_t chosen = 0; ///< If it does not suit, the first that does is shown.
    };

    std::vector<ViewKind> usualViews() const;
    bool isPrepared(const Place& place) const;
    bool isCovered(const Place& place) const;
    void addPlaces();
    void addButtons(Place& place, Entry& entry);
    void showButtons(const Place& place, const Entry& entry);
    void addList(Place& place, Entry& entry);
    void choose(Place& place, std::size_t entry);
    void follow(const Frame& frame);
    void showViews();
    void followWeight();
    void findShown();
    bool suits(const Entry& entry) const;
    bool isWide(const Place& place) const;

    Session& session_;
    QGridLayout* grid_;
    std::vector<Place> places_;
    const Place* enlarged_ = nullptr;
    FramePtr shownFor_;
    FramePtr ownFrame_; ///< The latest that was of no lesson or scene.
};

} // namespace neuronlab
