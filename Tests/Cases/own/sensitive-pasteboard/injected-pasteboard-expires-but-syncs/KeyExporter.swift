import UIKit

struct KeyExporter {
    var pasteboard: UIPasteboard = .general

    func copy(privateKey: String) {
        pasteboard.setObjects([privateKey as NSString], localOnly: false, expirationDate: Date().addingTimeInterval(60)) // expect: sensitive-pasteboard
    }
}
