package arbitro.report.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.model.Blob;
import arbitro.model.ZipWriter;
import arbitro.report.view.GradesTable;
import arbitro.report.view.GradesTable.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The least of Office Open XML that a spreadsheet needs: one table of texts and numbers. The
 * libraries for the whole format are several times the size of the judge.
 */
public final class Workbook {
  private static final List<Map.Entry<String, String>> FIXED_PARTS =
      List.of(
          Map.entry("[Content_Types].xml", "content-types"),
          Map.entry("_rels/.rels", "package-relations"),
          Map.entry("xl/workbook.xml", "workbook"),
          Map.entry("xl/_rels/workbook.xml.rels", "workbook-relations"),
          Map.entry("xl/styles.xml", "styles"));
  private static final int MAX_COLUMN_WIDTH = 40;
  private static final Pattern NOT_XML = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

  private Workbook() {}

  /**
   * The header is bold, stays in view and has filters. Text is stored as text, so it is never read
   * as a formula, a date or a number.
   */
  public static Blob of(GradesTable table) {
    List<List<Cell>> rows =
        new ArrayList<>(List.of(table.header().stream().map(Cell::of).toList()));
    rows.addAll(table.rows());
    ZipWriter zip = new ZipWriter();
    for (Map.Entry<String, String> part : FIXED_PARTS) {
      zip.add(
          part.getKey(), Blob.resource("arbitro/report/xlsx/" + part.getValue() + ".xml").bytes());
    }
    zip.add("xl/worksheets/sheet1.xml", sheet(rows, table.header().size()).getBytes(UTF_8));
    return zip.finish();
  }

  private static String sheet(List<List<Cell>> rows, int columns) {
    StringBuilder xml =
        new StringBuilder(
            """
            <?xml version="1.0" encoding="UTF-8" standalone="yes"?>
            <worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
            <sheetViews><sheetView workbookViewId="0">
            <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
            </sheetView></sheetViews><cols>
            """);
    for (int i = 0; i < columns; i++) {
      int column = i;
      int longest = rows.stream().mapToInt(row -> row.get(column).text().length()).max().orElse(0);
      xml.append(
          "<col min=\""
              + (i + 1)
              + "\" max=\""
              + (i + 1)
              + "\" width=\""
              + Math.min(MAX_COLUMN_WIDTH, longest + 4)
              + "\" customWidth=\"1\"/>");
    }
    xml.append("</cols><sheetData>");
    for (int line = 1; line <= rows.size(); line++) {
      xml.append("\n<row r=\"" + line + "\">");
      for (int i = 0; i < columns; i++) {
        xml.append(cell(letters(i) + line, rows.get(line - 1).get(i), line == 1));
      }
      xml.append("</row>");
    }
    return xml
        + "</sheetData><autoFilter ref=\"A1:"
        + letters(columns - 1)
        + rows.size()
        + "\"/></worksheet>";
  }

  private static String cell(String place, Cell value, boolean bold) {
    if (value.text().isEmpty()) {
      return "";
    }
    String start = "<c r=\"" + place + (bold ? "\" s=\"1\"" : "\"");
    if (value.number()) {
      return start + "><v>" + value.text() + "</v></c>";
    }
    String text =
        NOT_XML
            .matcher(value.text())
            .replaceAll("\ufffd")
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            // Excel reads _x0041_ as a character's code.
            .replaceAll("_(?=x\\p{XDigit}{4}_)", "_x005F_");
    return start + " t=\"inlineStr\"><is><t xml:space=\"preserve\">" + text + "</t></is></c>";
  }

  private static String letters(int column) {
    return (column < 26 ? "" : letters(column / 26 - 1)) + (char) ('A' + column % 26);
  }
}
