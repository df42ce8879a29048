// Labelled fields for the numbers that a student works out.
#pragma once

#include "core/teaching/lessons/question.h"

#include <QWidget>

#include <variant>

class QLineEdit;

namespace neuronlab {

class Blanks : public QWidget {
    Q_OBJECT

public:
    /// `about` is a sentence that a screen reader says before each blank's name. It may be empty.
    /// More than `inALine` go on in further lines.
    Blanks(std::span<const Blank> blanks, const QString& about, int inALine = 100);

    /// Puts it after the last blank.
    void addBeside(QWidget* widget);

    /// Outlines the wrong ones, and goes to the first of them.
    void showMark(const Mark& mark);

    /// Writes the right numbers in, and takes no more.
    void fill();

    /// Keeps what was typed, as wrong, and takes no more.
    void lock();

    /// Sends what is typed, or goes to the first field that is empty.
    void submit();

    /// What is typed. A blank that is empty, or cannot be read, is not a number.
    std::vector<double> numbers() const;
    void setNumbers(std::span<const double> numbers);

    /// With what was typed into the same blanks elsewhere, and its marks.
    void takeAfter(const Blanks& other);

signals:
    void submitted(const std::vector<double>& numbers);
    void unreadable(const QString& why);
    void typed();

    /// The focus has gone from a field in which something was typed.
    void fieldLeft();

private:
    std::variant<double, QString> read(std::size_t blank) const;
    void complain();
    void restyle();

    std::vector<double> values_;
    std::vector<QLineEdit*> fields_;
    std::vector<bool> right_;
};

} // namespace neuronlab
