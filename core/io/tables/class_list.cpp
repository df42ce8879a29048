#include "core/io/tables/class_list.h"

#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/io/files/file_bytes.h"
#include "core/io/files/zip_archive.h"
#include "core/io/tables/separator.h"
#include "core/io/tables/splitter.h"
#include "core/io/tables/text_reader.h"
#include "core/io/tables/workbook.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <fmt/format.h>

#include <map>
#include <set>

namespace neuronlab {
namespace {

constexpr qint64 mostBytes = 5'000'000;
constexpr qsizetype longestStem = 80;

using Row = QStringList;

CellGrid cellsOf(QIODevice& file) {
    if (isZip(file.peek(4))) {
        return readWorkbook(file, {}, {}).grid;
    }
    TextReader text(file, {}, {});
    const Separator separator = findSeparator(text.peek());
    Splitter splitter(separator == Separator::Space ? '\t'
                                                    : markOf(separator)); // Names hold spaces.
    while (!text.peek().empty()) {
        splitter.feed(text.next());
    }
    return splitter.finish();
}

Row rowOf(const CellGrid& grid, std::size_t row) {
    Row cells;
    for (std::size_t column = 0; column < grid.reach(row); ++column) {
        cells << QString::fromStdString(std::string(grid.cell(row, column))).simplified();
    }
    return cells;
}

struct Columns {
    std::vector<qsizetype> name; ///< Its parts, in order.
    std::vector<qsizetype> id;   ///< The best first.
};

/// Headings in English, Spanish and Chinese, in small letters and without accents, digits or
/// spaces.
Columns columnsIn(Row header) {
    static const QRegularExpression noLetter(R"(\P{L})");
    for (QString& cell : header) {
        cell = cell.normalized(QString::NormalizationForm_KD).toLower().remove(noLetter);
    }
    const auto find = [&](std::initializer_list<const char*> names) {
        std::vector<qsizetype> places;
        for (const char* name : names) {
            if (header.contains(name)) {
                places.push_back(header.indexOf(name));
            }
        }
        return places;
    };
    const std::vector whole = find({"fullname",
                                    "studentname",
                                    "nombrecompleto",
                                    "nombreyapellidos",
                                    "nombreyapellido",
                                    "nombresyapellidos",
                                    "nombreapellidos",
                                    "apellidosynombre",
                                    "apellidoynombre",
                                    "apellidosynombres",
                                    "apellidosnombre",
                                    "nombredelalumno",
                                    "nombredelestudiante",
                                    "姓名",
                                    "学生姓名",
                                    "全名",
                                    "student",
                                    "estudiante",
                                    "alumno",
                                    "alumnoa"});
    const std::vector family = find({"lastname", "surname", "familyname", "apellidos", "apellido",
                                     "primerapellido", "apellidopaterno", "姓氏", "姓"});
    // Beside a surname, "name" is the given one.
    Columns columns{
        find({"firstname", "givenname", "forename", "name", "nombre", "nombres", "名字", "名"}),
        find({"idnumber",
              "numerodeid",
              "numeroid",
              "id号",
              "学号",
              "学生学号",
              "学号工号",
              "studentid",
              "studentnumber",
              "studentno",
              "sisuserid",
              "matriculationnumber",
              "matricula",
              "numerodematricula",
              "nia",
              "niu",
              "legajo",
              "id",
              "number",
              "codigo",
              "dni",
              "username",
              "nombredeusuario",
              "usuario",
              "用户名",
              "sisloginid",
              "login",
              "emailaddress",
              "email",
              "direcciondecorreo",
              "direccionemail",
              "correoelectronico",
              "correo",
              "电子邮件地址",
              "email地址",
              "电子邮箱",
              "邮箱"})};
    columns.name.resize(std::min<std::size_t>(columns.name.size(), 1));
    if (!family.empty()) {
        columns.name.push_back(family.front());
        // A second surname, which may have been "Apellido 2".
        if (isAmong(header.value(family.front() + 1).toStdString(),
                    {"apellido", "segundoapellido", "apellidomaterno"})) {
            columns.name.push_back(family.front() + 1);
        }
    } else if (!whole.empty() && find({"name", "nombre"}).empty()) {
        columns.name = {whole.front()};
    }
    return columns;
}

/// With no header, the first word that holds a digit or an @ is the id.
Student studentIn(const Row& row) {
    static const QRegularExpression ofAnId(R"([\d@])");
    static const QRegularExpression between(R"([\s,;，；、]+)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    QStringList name;
    QString id;
    for (const QString& word : row.join(' ').split(between, Qt::SkipEmptyParts)) {
        if (!word.contains(ofAnId)) {
            name << word;
        } else if (id.isEmpty()) {
            id = word;
        }
    }
    return {name.join(' ').toStdString(), id.toStdString()};
}

Student studentIn(const Row& row, const Columns& columns) {
    QStringList name;
    for (const qsizetype column : columns.name) {
        name << row.value(column);
    }
    // A Chinese name has its family's first, and no space.
    static const QRegularExpression chinese(R"(\A\p{Han}+\z)");
    const bool isChinese = name.size() == 2 && name.join("").contains(chinese);
    return {(isChinese ? name[1] + name[0] : name.join(' ')).simplified().toStdString(),
            columns.id.empty() ? "" : row.value(columns.id.front()).toStdString()};
}

/// Canvas lists these among the students.
bool isNobody(const Student& student) {
    return (student.name.empty() && student.id.empty()) ||
           isAmong(student.name, {"Points Possible", "Student, Test", "Test Student"});
}

std::vector<Student> studentsIn(const CellGrid& grid) {
    constexpr std::size_t mostTitleRows = 5;
    std::vector<Row> rows;
    rows.reserve(grid.rows());
    for (std::size_t row = 0; row < grid.rows(); ++row) {
        rows.push_back(rowOf(grid, row));
    }
    std::optional<Columns> columns;
    std::size_t first = 0;
    for (std::size_t row = 0; !columns && row < std::min(rows.size(), mostTitleRows); ++row) {
        if (Columns found = columnsIn(rows[row]); !found.name.empty() || !found.id.empty()) {
            std::erase_if(found.id, [&](qsizetype column) {
                return std::ranges::all_of(std::span(rows).subspan(row + 1), [&](const Row& each) {
                    return each.value(column).isEmpty();
                });
            });
            columns = found;
            first = row + 1;
        }
    }
    std::vector<Student> students;
    std::map<std::string, std::size_t> lines;
    for (std::size_t row = first; row < rows.size(); ++row) {
        Student student = columns ? studentIn(rows[row], *columns) : studentIn(rows[row]);
        if (isNobody(student)) {
            continue;
        }
        const auto [earlier, isNew] = lines.emplace(plainId(student.id), grid.line(row));
        if (!isNew && !student.id.empty()) {
            throw Refusal(Fault::File, tr("Lines %1 and %2 have the same id, %3.", earlier->second,
                                          grid.line(row), inQuotes(student.id)));
        }
        students.push_back(std::move(student));
    }
    if (students.empty() || students.size() > mostStudents) {
        throw Refusal(Fault::File, tr("A class list has 1 to %1 students, each on a line, and this "
                                      "one has %2.",
                                      mostStudents, students.size()));
    }
    return students;
}

} // namespace

std::vector<Student> readClassList(const QString& path) {
    const auto named = [&](const std::string& why) {
        return Refusal(Fault::File,
                       fmt::format("“{}”: {}", QFileInfo(path).fileName().toStdString(), why));
    };
    const std::unique_ptr<QFile> file = openToRead(path, mostBytes);
    try {
        return studentsIn(cellsOf(*file));
    } catch (const WrongEncoding&) {
        throw named(tr("This is not UTF-8 text. Save it as “CSV UTF-8”, or as a workbook."));
    } catch (const Refusal& refusal) {
        throw named(refusal.what());
    }
}

std::string plainId(const std::string& id) {
    static const QRegularExpression idle(R"(^[\s0]+(?=\S)|[\s\p{Cf}])",
                                         QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromStdString(id)
        .normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .remove(idle)
        .toStdString();
}

std::vector<QString> fileStemsFor(std::span<const Student> students) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}@_-]+)");
    static const QRegularExpression device(R"(\A(con|prn|aux|nul|(com|lpt)\d)?\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    std::vector<QString> stems;
    std::set<QString> taken;
    for (const Student& student : students) {
        QString wanted = QString::fromStdString(student.name + " " + student.id)
                             .normalized(QString::NormalizationForm_C)
                             .left(longestStem)
                             .replace(unsafe, " ")
                             .trimmed();
        if (wanted.contains(device)) { // Windows keeps these names for itself.
            wanted += '_';
        }
        QString stem = wanted;
        for (int twin = 2; !taken.insert(stem.toCaseFolded()).second; ++twin) {
            stem = QString("%1 (%2)").arg(wanted, QString::number(twin));
        }
        stems.push_back(stem);
    }
    return stems;
}

} // namespace neuronlab
