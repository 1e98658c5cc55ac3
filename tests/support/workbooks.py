"""Workbooks and other zipped files, as bytes."""

import io
import zipfile

from openpyxl import Workbook


def workbook(merged=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for cells in merged:
        sheet.merge_cells(cells)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def archive(members):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in members.items():
            file.writestr(name, content)
    return saved.getvalue()
