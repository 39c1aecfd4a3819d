// swift-format-ignore-file
import Foundation

final class LayoutSync {
    var widgets: [String] = []

    func pull(from url: URL) {
        URLSession.shared.dataTask(with: url) { [weak self] data, _, _ in
            guard let data else { return }
            self?.widgets = NSKeyedUnarchiver.unarchiveObject(with: data) as? [String] ?? [] // expect: unsafe-deserialization
        }.resume()
    }
}
