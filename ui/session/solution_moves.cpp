#include "ui/session/solution_moves.h"

#include "core/base/overloaded.h"
#include "ui/session/session.h"

namespace neuronlab {

void perform(const SolutionMove& solutionMove, Session& session) {
    std::visit(Overloaded{
                   [&](const Edit& edit) { session.edit(edit, Session::tr("Show me")); },
                   [&](const Probe& probe) { session.setProbe(probe); },
                   [&](Move how) { session.move(how); },
                   [&](PlayOn) { session.setPlaying(true); },
                   [&](SeekTo place) { session.seek(place.step); },
                   [&](Restart) { session.restart(); },
                   [&](ZeroStart) { session.startFromZero(); },
                   [&](PickRow pick) { session.pickRow(pick.row); },
                   [&](Practise) {
                       emit session.practised();

                       for (int phase = 0; phase < 3; ++phase) { // Sum, compare, update.
                           session.move(Move::PhaseOn);
                       }
                   },
               },
               solutionMove);
}

} // namespace neuronlab
