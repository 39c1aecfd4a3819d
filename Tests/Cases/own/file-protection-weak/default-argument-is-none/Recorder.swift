import Foundation

struct Recorder {
  func prepare() throws -> URL { try FolderMaker().make("VoiceMemos") }
}
