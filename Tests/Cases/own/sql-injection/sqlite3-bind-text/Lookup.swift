import SQLite3
import UIKit

func hasCopiedCoupon(db: OpaquePointer) -> Bool {
  let code = (UIPasteboard.general.string ?? "") as NSString
  var row: OpaquePointer?
  defer { sqlite3_finalize(row) }
  sqlite3_prepare_v2(db, "SELECT 1 FROM coupon WHERE code = ?", -1, &row, nil)
  sqlite3_bind_text(row, 1, code.utf8String, -1, nil)
  return sqlite3_step(row) == SQLITE_ROW
}
