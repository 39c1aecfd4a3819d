import Foundation

class ClaimArchive: NSObject {
  func add(insuranceClaim: NSData, path: String) {
    NSFileManager.defaultManager().createFileAtPath(  // expect: file-protection-weak
      path, contents: insuranceClaim, attributes: [NSFileProtectionKey: NSFileProtectionNone])
  }

  func replace(insuranceClaim: NSData, path: String) throws {
    try insuranceClaim.writeToFile(  // expect: file-protection-weak
      path, options: [.DataWritingAtomic, .DataWritingFileProtectionCompleteUnlessOpen])
  }
}
