#include "ui/session/row_commands.h"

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
    if (session.frame() != nullptr && session.isOn(session.frame()->examples)) {
        session.edit(RowEdit{RowEdit::Kind::Erase, {row}},
                     Session::tr("Erase row %1").arg(row + 1));
    }
}

} // namespace neuronlab
