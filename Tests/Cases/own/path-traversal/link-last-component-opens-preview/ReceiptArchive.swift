import Foundation

struct ReceiptArchive {
    subscript(name: String) -> String? {
        try? String(contentsOf: URL.documentsDirectory.appendingPathComponent("Receipts").appendingPathComponent(name), encoding: .utf8) // expect: path-traversal
    }
}
