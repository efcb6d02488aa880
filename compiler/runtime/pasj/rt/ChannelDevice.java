package pasj.rt;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** The device of a RawFile. Other files use java.io, which loads faster. */
final class ChannelDevice extends Device {
  private FileChannel channel;

  private ChannelDevice() {}

  static Device create() { return new ChannelDevice(); }

  @Override
  void attachRandomAccess(File file, boolean forUpdate) throws IOException {
    Path path = file.toPath();
    if (Files.isDirectory(path))
      throw new IOException(path + " is a directory");
    channel =
        forUpdate ? FileChannel.open(path, READ, WRITE, CREATE) : FileChannel.open(path, READ);
  }

  @Override
  void attachOutput(File file, boolean append) throws IOException {
    channel = FileChannel.open(file.toPath(), WRITE, CREATE, append ? APPEND : TRUNCATE_EXISTING);
  }

  @Override
  boolean isSeekable() {
    return true;
  }

  @Override
  long getPosition() throws IOException {
    return channel.position();
  }

  @Override
  void setPosition(long position) throws IOException {
    if (position < 0)
      throw new IOException("position " + position + " is negative");
    channel.position(position);
  }

  @Override
  long getLength() throws IOException {
    return channel.size();
  }

  @Override
  void setLength(long length) throws IOException {
    if (length < 0)
      throw new IOException("length " + length + " is negative");
    if (length > channel.size())
      channel.write(ByteBuffer.allocate(1), length - 1);
    channel.truncate(length);
  }

  @Override
  int readBytes(byte[] bytes, int start, int count) throws IOException {
    return channel.read(ByteBuffer.wrap(bytes, start, count));
  }

  @Override
  void writeBytes(byte[] bytes, int start, int count) throws IOException {
    for (ByteBuffer buffer = ByteBuffer.wrap(bytes, start, count); buffer.hasRemaining();)
      channel.write(buffer);
  }

  @Override
  void closeFile() throws IOException {
    channel.close();
  }
}
