#include "ui/export/worksheet_files.h"

#include "core/data/names.h"
#include "core/io/tables/class_list.h"
#include "core/io/worksheets/key_csv.h"
#include "core/io/worksheets/moodle_xml.h"
#include "core/io/worksheets/worksheet_latex.h"
#include "ui/export/worksheet_pdf.h"
#include "ui/style/text.h"

#include <QDir>
#include <QFontMetrics>

namespace neuronlab {
namespace {

/// It holds no key, so that all of it can be handed out.
const QString studentsFolder = "students";

const QStringList commonNames{"worksheets.pdf", "answer-key.pdf", "worksheets.tex",
                              "answer-key.tex", "answer-key.csv", "moodle.xml"};

QStringList studentsFiles(const Worksheets& sheets) {
    QStringList names;
    for (const QString& stem : fileStemsFor(sheets.students)) {
        names << studentsFolder + '/' + stem + ".pdf";
    }
    return names;
}

/// They may be a person's own files, and so are never removed.
std::vector<std::string> olderSheetsIn(const QString& folder, const QStringList& named) {
    std::vector<std::string> older;
    const QDir own(QDir(folder).filePath(studentsFolder));
    for (const QString& name : own.entryList({"*.pdf"}, QDir::Files)) {
        if (!named.contains(studentsFolder + '/' + name)) {
            older.push_back(name.toStdString());
        }
    }
    return older;
}

/// With the system's other fonts, which stand in for missing letters.
bool canPrint(const Student& student, const QFontMetrics& metrics) {
    return std::ranges::all_of(qt(student.name + student.id).toUcs4(), [&](char32_t letter) {
        return !QChar::isLetter(letter) || metrics.inFontUcs4(letter);
    });
}

/// Each with its exercise, since a note cannot show those letters either.
std::vector<std::string> unprintedNames(const Worksheets& sheets, const QFont& font) {
    const QFontMetrics metrics(font);
    std::vector<std::string> names;
    for (std::size_t index = 0; index < sheets.students.size(); ++index) {
        if (const Student& student = sheets.students[index]; !canPrint(student, metrics)) {
            names.push_back(tr("%1 (exercise %2)",
                               inQuotes(student.name.empty() ? student.id : student.name),
                               index + 1));
        }
    }
    return names;
}

/// Short enough for a note.
std::string firstOf(std::vector<std::string> items) {
    constexpr std::size_t most = 10;
    if (const std::size_t all = items.size(); all > most + 1) {
        items.resize(most);
        items.push_back(trn("%n more", "%n more", all - most));
    }
    return listWithAnd(items);
}

} // namespace

QStringList worksheetEntries(const Worksheets& sheets) {
    return sheets.students.empty() ? commonNames : commonNames + QStringList{studentsFolder};
}

QStringList worksheetEntriesTaken(const Worksheets& sheets, const QString& folder) {
    QStringList taken = namesTakenIn(folder, commonNames);
    if (!namesTakenIn(folder, studentsFiles(sheets)).isEmpty()) {
        taken << studentsFolder;
    }
    return taken;
}

std::vector<std::string> writeWorksheets(const Worksheets& sheets, const QString& folder,
                                         Existing existing, const QFont& font,
                                         const ReadWatch& watch) {
    double reported = 0;
    const ReadProgress progress(watch, reported);
    const std::vector<SheetPage> exercises = pagesOf(sheets, Booklet::Exercises);
    const std::vector<SheetPage> key = pagesOf(sheets, Booklet::Key);
    const QStringList named = studentsFiles(sheets);
    const auto paint = [&](std::size_t exercise, const Drawing& diagram) {
        progress.part(0.5, 0.7).reach(exercise, exercises.size());
        return diagramPng(diagram, font);
    };
    std::vector<NamedFile> files{
        {commonNames[0],
         worksheetPdf(exercises, qt(tr("Worksheets")), font, progress.part(0, 0.2))},
        {commonNames[1], worksheetPdf(key, qt(tr("Answer key")), font, progress.part(0.2, 0.5))},
        {commonNames[2], worksheetLatex(exercises)},
        {commonNames[3], worksheetLatex(key)},
        {commonNames[4], keyCsv(sheets, named)},
        {commonNames[5], moodleXml(sheets, paint)}};
    for (std::size_t student = 0; student < sheets.students.size(); ++student) {
        progress.part(0.7, 1).reach(student, sheets.students.size());
        const SheetPage& page = exercises[student];
        files.push_back({named[static_cast<qsizetype>(student)],
                         worksheetPdf({&page, 1}, qt(page.title), font, {})});
    }
    progress.reach(1, 1);
    writeFileSet(folder, files, existing);

    std::vector<std::string> notes = sheets.plan.notes;
    if (const auto older = olderSheetsIn(folder, named); !older.empty()) {
        notes.push_back(
            trn("The folder “%1” also holds %n older PDF file, which this key does not cover: %2.",
                "The folder “%1” also holds %n older PDF files, which this key does not cover: %2.",
                older.size(), studentsFolder, quotedList(older)));
    }
    if (const auto names = unprintedNames(sheets, font); !names.empty()) {
        notes.push_back(trn("The fonts here lack letters of %n name, which the PDF files show as "
                            "boxes: %1. The key's CSV file has it whole.",
                            "The fonts here lack letters of %n names, which the PDF files show as "
                            "boxes: %1. The key's CSV file has them whole.",
                            names.size(), firstOf(names)));
    }
    return notes;
}

} // namespace neuronlab
