import Foundation
import PGPKit

protocol Engine { func encrypt(plainData: Data) throws -> Data }

struct PGPEngine: Engine {
  let ring: KeyRing

  func encrypt(plainData: Data) throws -> Data { try ring.encrypt(plainData).getBinary() }
}

struct Password { let body: Data }

final class PasswordShelf {
  let engine: Engine = PGPEngine(ring: KeyRing())

  func encrypt(password: Password) throws -> Data {
    try engine.encrypt(plainData: password.body)
  }

  func add(password: Password) throws {
    let file = URL.documentsDirectory.appendingPathComponent("entry.gpg")
    try encrypt(password: password).write(to: file)
  }
}
