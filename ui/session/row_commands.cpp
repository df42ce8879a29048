#include "ui/session/row_commands.h"

#include "core/analysis/frames/frame.h"
#include "core/data/editing/by_hand.h"
#include "ui/session/view_host.h"

namespace neuronlab {

void addRowLike(ViewHost& host, const Examples& examples, std::uint32_t row) {
    host.edit(
        RowEdit{RowEdit::Kind::Add, {}, {rowLike(examples, row < examples.data->rows() ? row : 0)}},
        ViewHost::tr("Add a row"));
}

void eraseRow(ViewHost& host, std::uint32_t row) {
    if (host.frame() != nullptr && host.isOn(host.frame()->examples)) {
        host.edit(RowEdit{RowEdit::Kind::Erase, {row}}, ViewHost::tr("Erase row %1").arg(row + 1));
    }
}

} // namespace neuronlab
