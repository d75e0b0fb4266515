#pragma once

#include "game/flow/flow.h"
#include "game/scramble/parcel/parcel.h"

namespace sortie::web {

/// Decides what the flow runs of the page's level or set, and keeps the scores and progress that come of it.
class Booth {
public:
    Booth(Parcel parcel, Flow& flow);

    void open();
    void showTitle();
    void start();
    /// Any notice but those for the menus.
    void handle(const FlowNotice& notice);
    void setShips(int ships) { m_ships = ships; }
    /// An answer that was typed outside the picture.
    void takeTypedName(const std::string& name);

    ScoreBoard board() const;
    void saveReplay() const;

private:
    const Parcel::Entry& current() const { return m_parcel.levels[m_index]; }
    bool isSet() const { return !m_parcel.setName.empty(); }
    SetRun progress() const;
    Setup setupFrom(int marker) const;
    void play(const StartWanted& wanted);
    void follow(int index);
    void enter(const RunEnded& run);
    void askName();
    void takeName(const std::string& name);
    int indexOf(const Setup& setup) const;

    Parcel m_parcel;
    Flow& m_flow;
    int m_index = 0;
    int m_ships = Setup().ships;
    ScoreBoard::Line m_unnamed;
};

} // namespace sortie::web
