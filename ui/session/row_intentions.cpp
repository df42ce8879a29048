#include "ui/session/row_intentions.h"

#include "core/base/refusal.h"
#include "core/data/by_hand.h"
#include "ui/session/session.h"

namespace neuronlab {

void addRowLike(Session& session, std::uint32_t row) {
    const Examples& examples = *session.rows();
    session.edit(RowEdit{RowEdit::Kind::Add,
                         {},
                         {contentOf(examples, row < examples.data->rows() ? row : 0)}},
                 Session::tr("Add a row"));
}

void eraseRow(Session& session, std::uint32_t row) {
    session.edit(RowEdit{RowEdit::Kind::Erase, {row}}, Session::tr("Erase row %1").arg(row + 1));
}

void addInput(Session& session) {
    try {
        session.edit(withInputAdded(*session.rows()->data), Session::tr("Add an input"));
    } catch (const Refusal& refusal) {
        emit session.refused(refusal.what());
    }
}

} // namespace neuronlab
