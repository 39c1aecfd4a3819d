import Foundation

struct Option { let passphrase: String }
struct Launcher {
  func configure(options words: [String]) -> Bool {
    print("first option \(words[0])")
    let options: [Option] = load()
    return configure(options: options)
  }
  func configure(options: [Option]) -> Bool { options.isEmpty }
}
