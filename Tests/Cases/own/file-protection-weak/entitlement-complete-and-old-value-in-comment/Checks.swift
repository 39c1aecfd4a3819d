import Foundation

func unprotectedFiles(in files: [URL]) -> [URL] {
  files.filter { (try? $0.resourceValues(forKeys: [.fileProtectionKey]))?.fileProtection == URLFileProtection.none }
}
