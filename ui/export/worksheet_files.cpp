#include "ui/export/worksheet_files.h"

#include "core/io/exports/worksheet_latex.h"
#include "ui/export/worksheet_pdf.h"
#include "ui/style/text.h"

#include <array>

namespace neuronlab {

QStringList worksheetFileNames() {
    return {"worksheets.pdf", "answer-key.pdf", "worksheets.tex", "answer-key.tex"};
}

void writeWorksheets(const Worksheets& sheets, const QString& folder, Existing existing,
                     const QFont& font, const ReadWatch& watch) {
    double reported = 0;
    const ReadProgress progress(watch, reported);
    const std::vector<SheetPage> exercises = pagesOf(sheets, Booklet::Exercises);
    const std::vector<SheetPage> key = pagesOf(sheets, Booklet::Key);
    const QStringList names = worksheetFileNames();
    const std::array<NamedFile, 4> files{
        {{names[0], worksheetPdf(exercises, qt(tr("Worksheets")), font, progress.part(0, 0.3))},
         {names[1], worksheetPdf(key, qt(tr("Answer key")), font, progress.part(0.3, 0.9))},
         {names[2], worksheetLatex(exercises)},
         {names[3], worksheetLatex(key)}}};
    progress.reach(1, 1);
    writeFileSet(folder, files, existing);
}

} // namespace neuronlab
