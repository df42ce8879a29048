// A file's text, some lines at a time, so that a file past the limits is never held whole.
#pragma once

#include "core/base/refusal.h"
#include "core/io/files/read_progress.h"

#include <QIODevice>
#include <QStringEncoder>
#include <QTextCodec>

#include <memory>
#include <string>

namespace neuronlab {

/// The bytes are not text in the encoding that was used. A person can name another.
class WrongEncoding : public Refusal {
public:
    WrongEncoding(const std::string& message, QByteArray sample)
        : Refusal(Fault::File, message), sample_(std::move(sample)) {}

    /// Some lines on which encodings differ, to try them on.
    const QByteArray& sample() const { return sample_; }

private:
    QByteArray sample_;
};

/// Gives UTF-8 in which every line ends in \n. All of it throws a Refusal that names the cause.
class TextReader {
public:
    /// A byte-order mark settles the encoding. Without one it is `encoding`, or UTF-8 if that is
    /// empty. Refuses a file that is of another kind than a table, such as a web page.
    TextReader(QIODevice& file, const std::string& encoding, const ReadProgress& progress);

    /// The lines that next() will give: about a megabyte of them, or all that are left.
    std::string_view peek() const { return std::string_view(text_).substr(0, wholeLines_); }

    /// Empty at the end of the file.
    std::string next();

private:
    void fill();
    void add(const QByteArray& bytes);
    void append(QStringView piece);

    QIODevice& file_;
    ReadProgress progress_;
    std::string encoding_;
    std::unique_ptr<QTextDecoder> decoder_; ///< Unlike QStringDecoder, it needs no ICU.
    QStringEncoder encoder_{QStringEncoder::Utf8};
    std::string text_;
    std::size_t wholeLines_ = 0; ///< The length of `text_` up to its last line end.
    std::size_t linesGiven_ = 0;
    qint64 bytesRead_ = 0;
    char previous_ = 0;
    bool isAtEnd_ = false;
};

} // namespace neuronlab
